//! The bot and the solver, as the commands and the window ask for them.

use super::{Budget, Solution};
use crate::{
    analysis::Analysis,
    engine::Job,
    games::exorcism::rules::{Exorcism, Input, State},
};

impl Analysis for Exorcism {
    /// The shortest win, or else one cycle of the ghost.
    fn demonstration(start: &State, job: &Job) -> Vec<Input> {
        match start.solve_within(Budget::FULL.until(job)) {
            Solution::Solved { inputs, .. } => inputs,
            _ => vec![Input::WAIT; start.tape(0).period()],
        }
    }
}
