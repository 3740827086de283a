//! The last step at which a round could still be won.

use super::{Budget, Solution};
use crate::games::exorcism::rules::{Input, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastChance {
    AtStep(usize),
    Never,
    Unknown,
}

/// `inputs` were played from `start`, a round's step 0, and did not end the round.
/// Each of the few searches may use the whole budget.
pub(crate) fn last_chance(start: &State, inputs: &[Input], budget: Budget<'_>) -> LastChance {
    let is_winnable = |step: usize| {
        let mut state = start.clone();
        inputs[..step].iter().for_each(|&input| _ = state.step(input));
        match state.solve_within(budget) {
            Solution::Solved { .. } => Some(true),
            Solution::Impossible => Some(false),
            Solution::Unknown => None,
        }
    };
    let search = || {
        let mut lost = inputs.len() + 1;
        for mut won in fresh_chances(start, inputs).into_iter().rev() {
            if !is_winnable(won)? {
                lost = won;
                continue;
            }
            while lost - won > 1 {
                let middle = won.midpoint(lost);
                *if is_winnable(middle)? { &mut won } else { &mut lost } = middle;
            }
            return Some(LastChance::AtStep(won));
        }
        Some(LastChance::Never)
    };
    search().unwrap_or(LastChance::Unknown)
}

/// A lost round stays lost, unless one player's kill clears the way for another.
fn fresh_chances(start: &State, inputs: &[Input]) -> Vec<usize> {
    let (mut state, mut steps) = (start.clone(), vec![0]);
    for &input in inputs.iter().filter(|_| start.players().len() > 1) {
        if state.advance(input).is_ok_and(|events| events.iter().any(|event| event.kills_ghost())) {
            steps.push(state.steps());
        }
    }
    steps
}
