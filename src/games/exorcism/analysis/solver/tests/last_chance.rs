//! Tests of the last step at which a round could be won.

use proptest::prelude::*;

use super::steps_of_win;
use crate::{
    games::exorcism::{
        analysis::{Budget, LastChance, last_chance},
        rules::{State, tests::any_game},
    },
    grid::tests::seeded_config,
};

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn the_last_chance_is_the_last_step_that_the_solver_wins_from((level, inputs) in any_game()) {
        let mut state = State::new(&level).unwrap();
        // These hold the last round only.
        let mut states = vec![state.clone()];
        let mut played = Vec::new();
        for input in inputs {
            if state.step(input).is_err() {
                continue;
            }
            if state.steps() == 0 {
                states.clear();
                played.clear();
            } else {
                played.push(input);
            }
            states.push(state.clone());
        }
        let last_winnable = states.iter().rposition(|state| steps_of_win(state).is_some());
        let expected = last_winnable.map_or(LastChance::Never, LastChance::AtStep);
        prop_assert_eq!(last_chance(&states[0], &played, Budget::FULL), expected);
    }
}
