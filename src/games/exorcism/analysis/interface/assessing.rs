//! Assessing a level for a pack: whether it can be won, and its rating from 1 to 10.

use crate::{
    analysis::{Assessment, Target, Winnability},
    engine::Job,
    games::exorcism::{
        analysis::{Budget, LineSolution, Rating, Solution, goal_check::line_for_goal},
        rules::{Goal, Level, State},
    },
};

/// Returns what a pack shows as a level's target: its goal in words, and its par in steps.
pub(super) fn target(level: &Level) -> Target {
    match level.goal {
        Some(goal) => {
            Target { goal: Some(message!("count-rounds", count = goal.rounds)), par: goal.par }
        }
        None => Target::of_goal(message!("exorcism-target-endless")),
    }
}

/// Finds whether a level's goal can be met, or round 1 of an endless one won, and rates it.
pub(super) fn assess(level: &Level, start: &State, job: &Job) -> Assessment {
    let mut assessment = match level.goal {
        Some(goal) => assess_goal(level, goal, start, job),
        None => assess_first_round(start, job),
    };
    if assessment.winnability != Winnability::Unwinnable {
        assessment.rating = Rating::of(level, job).and_then(Result::ok).map(|found| found.value());
    }
    assessment
}

/// Returns the verdict alone. The search ends at the first win that it finds, whatever the par.
pub(super) fn look_for_win(level: &Level, start: &State, job: &Job) -> Assessment {
    match level.goal {
        Some(goal) => assess_goal(level, Goal::of_rounds(goal.rounds), start, job),
        None => assess_first_round(start, job),
    }
}

/// Returns whether a level's goal can be met, as an assessment that has no rating yet.
fn assess_goal(level: &Level, goal: Goal, start: &State, job: &Job) -> Assessment {
    match line_for_goal(level, goal, start, Budget::FULL.until(job)) {
        LineSolution::Solved { line, .. } => {
            let verdict = message!("exorcism-assessed-winnable", count = line.steps());
            Assessment::new(Winnability::Winnable, verdict)
        }
        LineSolution::Impossible { round, .. } => {
            let verdict = message!("exorcism-assessed-no-line", round = round.to_string());
            Assessment::new(Winnability::Unwinnable, verdict)
        }
        LineSolution::Unknown { partial } => {
            let verdict = message!("exorcism-assessed-partly", count = partial.rounds());
            Assessment::new(Winnability::Unknown, verdict)
        }
    }
}

/// Returns whether round 1 of an endless level can be won, as an assessment that has no rating yet.
fn assess_first_round(start: &State, job: &Job) -> Assessment {
    match start.solve_within(Budget::FULL.until(job)) {
        Solution::Solved { inputs, .. } => {
            let verdict = message!("exorcism-assessed-endless", count = inputs.len());
            Assessment::new(Winnability::Endless, verdict)
        }
        Solution::Impossible => {
            Assessment::new(Winnability::Unwinnable, message!("exorcism-assessed-unwinnable"))
        }
        Solution::Unknown => {
            Assessment::new(Winnability::Unknown, message!("exorcism-assessed-too-large"))
        }
    }
}
