//! Assessing a level for a pack: whether it can be won, and its rating from 1 to 10.

use crate::{
    analysis::{Assessment, Target, Winnability},
    engine::{Job, wording::pluralise},
    games::exorcism::{
        analysis::{Budget, LineSolution, Rating, Solution, goal_check::line_for_goal},
        rules::{Goal, Level, State},
    },
};

/// Returns what a pack shows as a level's target: its goal in words, and its par in steps.
pub(super) fn target(level: &Level) -> Target {
    match level.goal {
        Some(goal) => Target { goal: Some(pluralise(goal.rounds, "round").into()), par: goal.par },
        None => Target::of_goal("Endless"),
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
            let steps = pluralise(line.steps(), "step");
            Assessment::new(Winnability::Winnable, format!("It can be won in {steps}"))
        }
        LineSolution::Impossible { round, .. } => {
            Assessment::new(Winnability::Unwinnable, format!("No line wins round {round}"))
        }
        LineSolution::Unknown { partial } => {
            let rounds = pluralise(partial.rounds(), "round");
            Assessment::new(Winnability::Unknown, format!("The best known line wins only {rounds}"))
        }
    }
}

/// Returns whether round 1 of an endless level can be won, as an assessment that has no rating yet.
fn assess_first_round(start: &State, job: &Job) -> Assessment {
    match start.solve_within(Budget::FULL.until(job)) {
        Solution::Solved { inputs, .. } => {
            let steps = pluralise(inputs.len(), "step");
            let verdict = format!("It has no goal, and round 1 can be won in {steps}");
            Assessment::new(Winnability::Endless, verdict)
        }
        Solution::Impossible => Assessment::new(Winnability::Unwinnable, "Round 1 cannot be won"),
        Solution::Unknown => Assessment::new(Winnability::Unknown, "Round 1 is too large to solve"),
    }
}
