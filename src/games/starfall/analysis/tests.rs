//! Tests of the bot on the built-in levels.

use super::choose_input;
use crate::games::starfall::rules::{Input, Level, State, tests::built_in_levels};

/// Plays a level until it is over or begins its second lap.
fn play(level: &Level, pilot: fn(&State) -> Input) -> State {
    let mut state = State::new(level, 1, 0).unwrap();
    while !state.is_over() && state.schedule.launched <= level.waves.len() {
        state.step(pilot(&state)).unwrap();
    }
    state
}

#[test]
fn the_bot_survives_every_built_in_level_and_wins_those_that_end() {
    for level in built_in_levels() {
        let state = play(&level, choose_input);
        assert_ne!(state.ship.lives, 0, "{}", level.name);
        assert_eq!(state.is_won(), !level.is_endless, "{}", level.name);
    }
}

#[test]
fn a_ship_left_alone_is_lost_on_every_built_in_level() {
    for level in built_in_levels() {
        assert_eq!(play(&level, |_| Input::WAIT).ship.lives, 0, "{}", level.name);
    }
}
