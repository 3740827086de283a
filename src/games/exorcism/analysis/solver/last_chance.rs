//! Finding the last step of a lost round at which it could still have been won.

use super::{Budget, Solution};
use crate::games::exorcism::rules::{Input, State};

/// The answer of [`last_chance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastChance {
    /// The round could be won from this step, and from no later one.
    AtStep(usize),
    /// The round could not be won from any step.
    Never,
    /// A search ran out of budget.
    Unknown,
}

/// Finds the last step from which a round could still have been won.
///
/// `inputs` were played from `start`, a round's step 0, and did not end the round. Each of the few
/// searches may use the whole budget.
pub(crate) fn last_chance(start: &State, inputs: &[Input], budget: Budget<'_>) -> LastChance {
    bisect(start, inputs, budget).unwrap_or(LastChance::Unknown)
}

/// Finds the last step from which the round could be won. Returns `None` if a search gives up.
///
/// [`stretch_starts`] divides the round into stretches in which a binary search is valid. This
/// searches the latest one that can be won from its first step.
fn bisect(start: &State, inputs: &[Input], budget: Budget<'_>) -> Option<LastChance> {
    let is_winnable_at = |step: usize| is_winnable_after(start, &inputs[..step], budget);
    let mut lost = inputs.len() + 1;
    for stretch_start in stretch_starts(start, inputs).into_iter().rev() {
        if !is_winnable_at(stretch_start)? {
            lost = stretch_start;
            continue;
        }
        let mut winnable = stretch_start;
        while lost - winnable > 1 {
            let middle = winnable.midpoint(lost);
            if is_winnable_at(middle)? {
                winnable = middle;
            } else {
                lost = middle;
            }
        }
        return Some(LastChance::AtStep(winnable));
    }
    Some(LastChance::Never)
}

/// Returns whether the round can be won after some inputs, or `None` if the search gives up.
fn is_winnable_after(start: &State, inputs: &[Input], budget: Budget<'_>) -> Option<bool> {
    let mut state = start.clone();
    for &input in inputs {
        // A refused input changes nothing, so it can be passed over.
        let _ = state.step(input);
    }
    match state.solve_within(budget) {
        Solution::Solved { .. } => Some(true),
        Solution::Impossible => Some(false),
        Solution::Unknown => None,
    }
}

/// Returns the steps that divide the round into stretches. Within a stretch, once the round cannot
/// be won it stays so.
///
/// A stretch begins at step 0 and, with several players, after each kill. The solver moves only one
/// player, so another's kill can open a way that it did not have.
fn stretch_starts(start: &State, inputs: &[Input]) -> Vec<usize> {
    let mut steps = vec![0];
    if start.players().len() == 1 {
        return steps;
    }
    let mut state = start.clone();
    for &input in inputs {
        if let Ok(events) = state.advance(input)
            && events.iter().any(|event| event.kills_ghost())
        {
            steps.push(state.steps());
        }
    }
    steps
}
