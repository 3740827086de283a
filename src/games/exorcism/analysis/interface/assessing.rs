//! Assessing a level for a pack: whether it can be won, and its rating from 1 to 10.

use crate::{
    analysis::{Assessment, Target, Winnability},
    engine::Job,
    games::exorcism::{
        analysis::{Budget, LineQuery, LineSolution, Rating, Solution, goal_check::line_for_goal},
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
        Some(goal) => assess_line(short_line_for_goal(level, goal, start, job)),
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
        Some(goal) => {
            let any_win = Goal::of_rounds(goal.rounds);
            assess_line(line_for_goal(level, any_win, start, Budget::FULL.until(job)))
        }
        None => assess_first_round(start, job),
    }
}

/// Returns a line that meets a level's goal and par, or else the best that is known.
///
/// Any win meets a goal that has no par. A short search then improves on it, so that a pack does
/// not name more steps than the level's editor first shows.
fn short_line_for_goal(level: &Level, goal: Goal, start: &State, job: &Job) -> LineSolution {
    let found = line_for_goal(level, goal, start, Budget::FULL.until(job));
    if goal.par.is_some() || found.is_proved() {
        return found;
    }
    let shorter = LineQuery::best_of(goal.rounds).solve(start, Budget::SHORT.until(job));
    found.or_if_better(shorter.furthest_line(), goal.rounds)
}

/// Returns what the search for a line to the goal shows, as an assessment that has no rating yet.
fn assess_line(solution: LineSolution) -> Assessment {
    match solution {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::exorcism::analysis::Chain;

    #[test]
    fn a_goal_with_no_par_is_given_the_steps_of_the_best_line() {
        let level = Level { goal: Some(Goal::of_rounds(3)), ..Level::starter() };
        let start = State::new(&level).unwrap();
        let best = LineQuery::best_of(3).solve(&start, Budget::FULL);
        let steps = best.furthest_line().steps();
        assert!(steps < Chain::find(&start, 3, Budget::FULL).line.steps());

        let found = short_line_for_goal(&level, Goal::of_rounds(3), &start, &Job::default());
        assert_eq!(found.furthest_line().steps(), steps);
    }
}
