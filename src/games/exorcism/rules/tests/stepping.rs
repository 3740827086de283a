//! Properties of every step of every game.

use proptest::prelude::*;

use super::games::{any_game, digest};
use crate::{
    games::exorcism::rules::{Action, Beam, Input, Placement, Player, State, tape::Frame},
    grid::{Cell, Orientation, tests::seeded_config},
};

/// Returns each player's pose, and whether they fired in `input`.
fn player_frames(state: &State, input: Input) -> Vec<Frame> {
    let frame = |(index, player): (usize, Player)| Frame {
        pose: player.pose,
        fires: input.action_of(index) == Action::Fire,
    };
    state.players().enumerate().map(frame).collect()
}

/// Returns whether a firing ghost's beam covers a cell, without using the state's own tables.
fn is_under_fire(state: &State, cell: Cell) -> bool {
    let firing = state.ghosts().filter(|ghost| ghost.firing);
    let mut beams = firing.filter_map(|ghost| Beam::cast(state.room(), ghost.pose).area());
    beams.any(|beam| beam.contains(cell))
}

fn turned_input(input: Input, turn: Orientation) -> Input {
    let action = match input.action() {
        Action::Move(direction) => Action::Move(turn.map_direction(direction)),
        other => other,
    };
    Input::new(input.actor().unwrap_or(0), action)
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn a_step_changes_the_state_unless_it_is_refused((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for input in inputs {
            let before = digest(&state);
            let is_refused = state.step(input).is_err();
            prop_assert_eq!(digest(&state) == before, is_refused);
        }
    }

    #[test]
    fn nobody_stands_in_a_wall((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for input in inputs {
            let _ = state.step(input);
            let players = state.players().map(|player| player.pose.at);
            let ghosts = state.ghosts().map(|ghost| ghost.pose.at);
            for cell in players.chain(ghosts) {
                prop_assert!(level.room.is_free(cell), "somebody is in the wall at {}", cell);
            }
        }
    }

    #[test]
    fn a_new_ghost_retraces_its_killer((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        let mut round = vec![player_frames(&state, Input::WAIT)];
        for input in inputs {
            let before = state.clone();
            if state.step(input).is_err() {
                continue;
            }
            if state.steps() > 0 {
                round.push(player_frames(&state, input));
                continue;
            }
            // The winning shot moves nobody, and the players have already been placed again.
            round.push(player_frames(&before, input));
            let killer = input.actor().unwrap();
            let tape = state.tape(state.special_ghost());
            for (step, frames) in round.iter().enumerate() {
                prop_assert_eq!(tape.at(step), frames[killer]);
            }
            round = vec![player_frames(&state, Input::WAIT)];
        }
    }

    #[test]
    fn players_die_exactly_where_a_ghost_fires((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for input in inputs {
            let players_before: Vec<Player> = state.players().collect();
            if state.step(input).is_err() || state.steps() == 0 {
                continue;
            }
            for (before, now) in players_before.iter().zip(state.players()) {
                let should_live = before.alive && !is_under_fire(&state, now.pose.at);
                prop_assert_eq!(now.alive, should_live);
            }
        }
    }

    #[test]
    fn a_turned_level_plays_the_turned_game((mut level, inputs) in any_game(), flip: bool) {
        let turn = if flip { Orientation::FLIP_X } else { Orientation::CLOCKWISE };
        level.placement = Placement::InOrder;
        let mut turned_level = level.clone();
        turned_level.turn(turn);
        let mut original = State::new(&level).unwrap();
        let mut turned = State::new(&turned_level).unwrap();
        for input in inputs {
            prop_assert_eq!(original.step(input), turned.step(turned_input(input, turn)));
            let size = level.room.size();
            let expected: Vec<Cell> =
                original.ghosts().map(|ghost| turn.map_cell(ghost.pose.at, size)).collect();
            let actual: Vec<Cell> = turned.ghosts().map(|ghost| ghost.pose.at).collect();
            prop_assert_eq!(actual, expected);
        }
    }
}
