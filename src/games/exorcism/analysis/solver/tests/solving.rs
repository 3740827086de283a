//! Tests of the shortest win.

use std::collections::HashSet;

use proptest::prelude::*;

use super::levels_across_a_word_boundary;
use crate::{
    games::exorcism::{
        analysis::{Budget, Solution},
        rules::{
            Action, Input, State,
            tests::{any_game, play_legal_inputs},
        },
    },
    grid::tests::seeded_config,
};

/// The depth to which a plain search confirms that a round is impossible.
const DEPTH_CHECKED: usize = 30;

/// Returns the steps of the shortest win within `depth`, by breadth-first search on real states.
fn plain_search(state: &State, depth: usize) -> Option<usize> {
    state.living_players().filter_map(|(player, _)| plain_search_for(state, player, depth)).min()
}

fn plain_search_for(start: &State, player: usize, depth: usize) -> Option<usize> {
    let mut states = vec![start.clone()];
    for steps in 1..=depth {
        states = successors(&states, player);
        if states.iter().any(|state| state.round() > start.round()) {
            return Some(steps);
        }
    }
    None
}

/// Returns the different states that one action of `player` leads to with that player alive.
fn successors(states: &[State], player: usize) -> Vec<State> {
    let mut seen = HashSet::new();
    let mut successors = Vec::new();
    for state in states {
        for action in Action::ALL {
            let mut next = state.clone();
            if next.step(Input::new(player, action)).is_err() || next.death(player).is_some() {
                continue;
            }
            let pose = next.players().nth(player).unwrap().pose;
            let ghosts_alive: Vec<bool> = next.ghosts().map(|ghost| ghost.alive).collect();
            if seen.insert((pose, ghosts_alive)) {
                successors.push(next);
            }
        }
    }
    successors
}

/// Plays legal inputs, of which the last must end the round, and returns the next round.
fn play_win(state: &State, inputs: &[Input]) -> State {
    let mut next = state.clone();
    for &input in inputs {
        next.step(input).unwrap();
    }
    assert_eq!(next.round(), state.round() + 1);
    assert_eq!(next.steps(), 0);
    next
}

/// Checks the solver against a plain search, and returns the next round if this one can be won.
fn check_against_plain_search(state: &State) -> Option<State> {
    match state.solve() {
        Solution::Solved { inputs, optimal } => {
            assert!(optimal, "the win is not proved to be the shortest");
            assert_eq!(plain_search(state, inputs.len()), Some(inputs.len()));
            Some(play_win(state, &inputs))
        }
        Solution::Impossible => {
            assert_eq!(plain_search(state, DEPTH_CHECKED), None);
            None
        }
        Solution::Unknown => panic!("a small game is within the budget"),
    }
}

#[test]
fn routes_cross_the_boundaries_of_words_both_ways() {
    for level in levels_across_a_word_boundary() {
        check_against_plain_search(&State::new(&level).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded_config(100))]

    #[test]
    fn the_solver_agrees_with_a_plain_search_round_after_round((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        for opening in inputs.chunks(3).take(8) {
            play_legal_inputs(&mut state, opening);
            if let Some(next_round) = check_against_plain_search(&state) {
                state = next_round;
            }
        }
    }

    #[test]
    fn a_short_budget_claims_only_what_is_true(
        (level, mut inputs) in any_game(),
        work in 0..3000usize,
    ) {
        let mut state = State::new(&level).unwrap();
        inputs.truncate(40);
        play_legal_inputs(&mut state, &inputs);
        match (state.solve_within(Budget::of(work)), state.solve()) {
            (Solution::Solved { inputs, optimal }, Solution::Solved { inputs: best, .. }) => {
                play_win(&state, &inputs);
                if optimal {
                    prop_assert_eq!(inputs.len(), best.len());
                }
            }
            (Solution::Unknown, _) => {}
            (short, full) => prop_assert_eq!(short, full),
        }
    }
}
