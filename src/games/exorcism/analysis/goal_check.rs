//! The check that a level's goal and par can be met, by a pinned game or by the solver.
//!
//! The goal is the number of rounds to win. The par is the number of steps, over all those rounds,
//! that earns the best medal.

use super::{Budget, Line, LineQuery, LineSolution};
use crate::{
    engine::{Place, Problem},
    games::exorcism::rules::{Goal, Level, State},
};

/// Plays a level's pinned games from `start`, its first state, and returns the line that wins most
/// rounds, in the fewest steps. It is empty if none wins a round.
pub(crate) fn best_pinned_line(level: &Level, start: &State) -> Line {
    let games = level.pins.iter().filter_map(|pin| pin.inputs().ok());
    let mut best = Line::default();
    for line in games.map(|inputs| Line::played(start, &inputs)) {
        if line.is_better_than(&best) {
            best = line;
        }
    }
    best
}

/// Searches for a line that meets the goal and the par, and returns a warning if none is found. An
/// endless level gets no warning.
pub(super) fn search_for_warning(level: &Level, start: &State) -> Option<Problem> {
    let goal = level.goal?;
    goal_warning(goal, &line_for_goal(level, goal, start, Budget::FULL))
}

/// Returns a line that meets a level's goal and par, or else the best that is known. The solver is
/// asked only if no pinned game meets both.
pub(super) fn line_for_goal(
    level: &Level,
    goal: Goal,
    start: &State,
    budget: Budget<'_>,
) -> LineSolution {
    let pinned = best_pinned_line(level, start);
    let good_enough = goal.par.unwrap_or(*Goal::PARS.end());
    if pinned.rounds() == goal.rounds && pinned.steps() <= good_enough {
        return LineSolution::Solved { line: pinned, optimal: false };
    }
    let solution = LineQuery { rounds: goal.rounds, good_enough }.solve(start, budget);
    solution.or_if_better(&pinned, goal.rounds)
}

/// Returns a warning if the best line that is known misses a goal or its par.
pub(crate) fn goal_warning(goal: Goal, best: &LineSolution) -> Option<Problem> {
    let count = goal.rounds;
    let (code, message) = match best {
        LineSolution::Impossible { round, .. } => (
            "goal-unmet",
            message!("exorcism-problem-goal-impossible", count, round = round.to_string()),
        ),
        LineSolution::Unknown { partial } => {
            let furthest = partial.rounds();
            ("goal-unmet", message!("exorcism-problem-goal-unmet", count, furthest))
        }
        LineSolution::Solved { line, optimal } => {
            let par = goal.par.filter(|&par| par < line.steps())?;
            let count = line.steps();
            let message = if *optimal {
                message!("exorcism-problem-par-impossible", par, count)
            } else {
                message!("exorcism-problem-par-unmet", par, count)
            };
            ("par-unmet", message)
        }
    };
    Some(Problem::warning(code, message, Place::Level))
}
