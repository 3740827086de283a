//! Tests of the bots.

use super::choose_input;
use crate::{
    analysis::{Report, Simulated, Simulation, Skill, Trial},
    engine::Job,
    formats::BuiltInLevels,
    games::starfall::rules::{FallingStar, Input, Level, Starfall, State, tests::built_in_levels},
};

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

#[test]
fn without_falling_stars_the_bot_plays_as_it_did_in_the_first_release() {
    let end = |level| {
        let state = play(&Level { has_falling_stars: false, ..level }, choose_input);
        (state.score, state.ticks)
    };
    let ends: Vec<_> = built_in_levels().take(3).map(end).collect();
    assert_eq!(ends, [(16_180, 4570), (27_560, 7082), (28_510, 6394)]);
}

#[test]
fn the_bot_dodges_a_star_anywhere_even_against_a_side() {
    for x in [10.0, 20.0, 31.0, 160.0, 295.0, 310.0] {
        let mut state = State::new(&Starfall::starter(), 1, 0).unwrap();
        state.ship.position.x = x;
        state.star = Some(FallingStar { x, age: FallingStar::WARNING_STEPS });
        while state.star.is_some() {
            state.step(choose_input(&state)).unwrap();
        }
        assert_eq!(state.ship.lives, 3, "at {x}");
    }
}

/// Plays a few games of Hive at a skill.
fn trial(skill: Skill) -> Report {
    let hive = built_in_levels().nth(2).unwrap();
    let trial = Trial { skill, games: 3, seed: 1 };
    (Simulation::<Starfall>::OF_GAME.run)(trial, &hive, &Job::default()).unwrap()
}

#[test]
fn the_expert_wins_the_hardest_level() {
    assert_eq!(trial(Skill::Expert).won(), 3);
}

#[test]
fn the_beginner_loses_the_hardest_level() {
    assert_eq!(trial(Skill::Beginner).won(), 0);
}

#[test]
fn on_a_later_lap_of_an_endless_level_a_failure_is_placed_at_one_of_its_waves() {
    let long_night = built_in_levels().nth(3).unwrap();
    let second_lap = play(&long_night, choose_input);
    assert_eq!(second_lap.schedule.launched, 13);
    assert_eq!(Starfall::spot(&second_lap).stage, Some(0));
}
