//! Tests of the bots' look-ahead, against the solver's own search and the real game.

use proptest::prelude::*;

use super::levels_across_a_word_boundary;
use crate::{
    games::exorcism::{
        analysis::solver::{
            Budget, HORIZON, Outlook, look_ahead,
            search::{Search, SearchResult},
            threats::Threats,
        },
        rules::{
            Action, Input, State,
            tests::{any_game, play_legal_inputs},
        },
    },
    grid::{Cell, tests::seeded_config},
};

/// A measure of cells that draws a survivor to the top left corner.
fn distance(cell: Cell) -> u32 {
    (cell.x + cell.y) as u32
}

/// Returns the game after one player's actions.
fn played(state: &State, player: usize, route: &[Action]) -> State {
    let mut next = state.clone();
    for &action in route {
        next.step(Input::new(player, action)).unwrap();
    }
    next
}

/// Checks that each player's outlook is the solver's, and that its route does what it promises.
fn check_outlooks(state: &State) {
    let threats = Threats::all(state);
    for (player, pose) in state.living_players() {
        let mut budget = Budget::FULL;
        let expected = Search::new(state, pose, &threats, &mut budget).run(HORIZON + 1);
        match (look_ahead(state, pose, distance), expected) {
            (Outlook::Wins(route), SearchResult::Route(shortest)) => {
                assert_eq!(route.len(), shortest.len());
                assert_eq!(played(state, player, &route).round(), state.round() + 1);
            }
            (
                Outlook::Survives { route, distance: promised },
                SearchResult::NoRoute { all_shot_at: None },
            ) => {
                let end = played(state, player, &route);
                assert_eq!(route.len(), HORIZON);
                assert!(end.death(player).is_none());
                assert_eq!(distance(end.players().nth(player).unwrap().pose.at), promised);
            }
            (Outlook::Doomed, SearchResult::NoRoute { all_shot_at: Some(_) }) => {}
            _ => panic!("the look-ahead and the solver disagree"),
        }
    }
}

#[test]
fn the_view_may_cross_the_boundary_of_a_word() {
    for level in levels_across_a_word_boundary() {
        check_outlooks(&State::new(&level).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn the_look_ahead_agrees_with_the_solver((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for some_inputs in inputs.chunks(5) {
            check_outlooks(&state);
            play_legal_inputs(&mut state, some_inputs);
        }
    }
}
