//! The shots that are announced are exactly those that kill.

use proptest::prelude::*;

use super::games::{any_game, hall};
use crate::{
    games::exorcism::rules::{Action, Event, Input, Level, State},
    grid::{Cell, Direction, Pose, tests::seeded_config},
};

/// Returns the ghosts whose coming shots cover a cell, oldest first.
fn ghosts_aiming_at(state: &State, cell: Cell) -> Vec<usize> {
    let shots = state.coming_shots();
    let covering = shots.filter(|(_, beam)| beam.area().is_some_and(|area| area.contains(cell)));
    covering.map(|(ghost, _)| ghost).collect()
}

/// Returns every state of a game that is not over.
fn running_states(level: &Level, inputs: &[Input]) -> Vec<State> {
    let mut state = State::new(level).unwrap();
    let mut states = vec![state.clone()];
    for &input in inputs {
        if state.step(input).is_ok() && !state.is_over() {
            states.push(state.clone());
        }
    }
    states
}

proptest! {
    #![proptest_config(seeded_config(48))]

    #[test]
    fn standing_on_a_cell_is_fatal_exactly_if_a_coming_shot_covers_it((level, inputs) in any_game()) {
        for state in running_states(&level, &inputs) {
            for at in level.room.floor().cells() {
                let mut next = state.clone();
                next.place_player(0, Pose { at, facing: Direction::Up });
                next.step(Input::WAIT).unwrap();
                let killer = next.death(0).map(|death| death.by);
                prop_assert_eq!(killer, ghosts_aiming_at(&state, at).first().copied(), "at {}", at);
            }
        }
    }

    #[test]
    fn after_any_action_the_coming_shots_of_the_surviving_ghosts_kill((level, inputs) in any_game()) {
        for state in running_states(&level, &inputs) {
            for (player, _) in state.living_players() {
                for action in Action::ALL {
                    let mut next = state.clone();
                    let events = next.advance(Input::new(player, action)).unwrap();
                    if events.contains(&Event::RoundWon { player }) {
                        continue;
                    }
                    let at = next.players().nth(player).unwrap().pose.at;
                    let mut aiming = ghosts_aiming_at(&state, at).into_iter();
                    let expected = aiming.find(|&ghost| next.ghost(ghost).alive);
                    prop_assert_eq!(next.death(player).map(|death| death.by), expected);
                }
            }
        }
    }
}

#[test]
fn a_shot_of_the_way_back_is_announced_from_the_cell_that_the_ghost_steps_to() {
    let mut state = State::new(&Level { script: "left, fire, up".into(), ..hall() }).unwrap();
    for _ in 0..9 {
        state.step(Input::WAIT).unwrap();
    }
    assert_eq!(state.ghost(0).pose, Pose::new(5, 2, Direction::Down));
    assert_eq!(state.coming_shot(0).unwrap().from, Pose::new(5, 3, Direction::Right));
}
