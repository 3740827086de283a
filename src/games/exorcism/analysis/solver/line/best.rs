//! The search for the best line: the fewest steps in all that win several rounds.
//!
//! It begins with the chain, and then makes *passes*, each with twice the effort of the last. A
//! pass first tries some promising lines. It then attempts a *proof* that the best one known is the
//! shortest, by trying every line that could be shorter. [`Bounds`] gives the fewest steps that
//! each round could possibly take.
//!
//! What a pass does depends on those before it and not on the budget, so a larger budget never
//! gives a longer line.

use super::{
    bounds::{Bounds, Hopeless},
    chain::{Chain, ChainEnd, Line},
};
use crate::games::exorcism::{
    analysis::{Budget, solver::floor::Floor},
    rules::State,
};

/// The work that the first pass's proof may take. Each later pass has twice that of the one before.
const FIRST_PROOF_WORK: usize = 30_000;
/// The most passes. It ends a search whose passes give up without using the budget up.
const MAX_PASSES: usize = 16;
/// The most lines that a pass keeps from round to round.
const MAX_WIDTH: usize = 1024;
/// While no whole line is known, a proof tries only lines that are less than this many steps longer
/// than the sum of the bounds. This is for the first pass, and doubles with each.
const FIRST_MARGIN: usize = 4;

/// What is asked of the search for a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineQuery {
    /// The number of rounds to clear, which is at least 1.
    pub rounds: usize,
    /// The search ends as soon as it has a line of at most this many steps.
    pub good_enough: usize,
}

/// The answer to a [`LineQuery`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineSolution {
    /// This line clears the rounds. `optimal` is whether it is proved that none is shorter.
    Solved { line: Line, optimal: bool },
    /// It is proved that no line gets through `round`, counted from 1 in the game. `partial` is the
    /// line that got furthest.
    Impossible { round: usize, partial: Line },
    /// No line was found. `partial` is the one that got furthest.
    Unknown { partial: Line },
}

impl LineSolution {
    /// Returns the line that gets furthest, whether or not it clears every round.
    pub fn furthest_line(&self) -> &Line {
        match self {
            Self::Solved { line, .. } => line,
            Self::Impossible { partial, .. } | Self::Unknown { partial } => partial,
        }
    }

    /// Returns the line, if it clears every round.
    pub fn whole_line(&self) -> Option<&Line> {
        matches!(self, Self::Solved { .. }).then(|| self.furthest_line())
    }

    /// Returns this answer, or one made of `other` if that line is better. `rounds` is the number
    /// that was asked for, by which `other` counts as whole or partial.
    pub fn or_if_better(self, other: &Line, rounds: usize) -> Self {
        if !other.is_better_than(self.furthest_line()) {
            self
        } else if other.rounds() == rounds {
            Self::Solved { line: other.clone(), optimal: false }
        } else {
            Self::Unknown { partial: other.clone() }
        }
    }

    /// Returns whether a longer search could give no better answer.
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Solved { optimal: true, .. } | Self::Impossible { .. })
    }
}

impl LineQuery {
    /// Returns the query for the best line through some rounds.
    pub fn best_of(rounds: usize) -> Self {
        Self { rounds, good_enough: 0 }
    }

    /// Searches from `start`. The answer is never worse than the chain of quickest wins.
    pub fn solve(self, start: &State, budget: Budget<'_>) -> LineSolution {
        self.improve(start, &Chain::find(start, self.rounds, budget), budget)
    }

    /// Searches from `start` for something better than its chain of quickest wins.
    pub fn improve(self, start: &State, chain: &Chain, mut budget: Budget<'_>) -> LineSolution {
        let line = chain.line.clone();
        if let Some(left) = start.rounds_left().filter(|&left| left < self.rounds) {
            return LineSolution::Impossible { round: start.round() + left, partial: line };
        }
        let Some(quickest) = chain.line.routes().first() else {
            return match chain.end {
                ChainEnd::Unwinnable => {
                    LineSolution::Impossible { round: start.round(), partial: line }
                }
                ChainEnd::Complete | ChainEnd::Unknown => LineSolution::Unknown { partial: line },
            };
        };
        if self.rounds == 1 {
            return LineSolution::Solved { line, optimal: chain.is_exact };
        }
        let floor = Floor::new(start.room());
        let first = if chain.is_exact { quickest.len() } else { 1 };
        let bounds = match Bounds::find(start, &floor, self.rounds, first, &mut budget) {
            Ok(bounds) => bounds,
            Err(Hopeless(round)) => return LineSolution::Impossible { round, partial: line },
        };
        let mut search =
            LineSearch { start, floor: &floor, rounds: self.rounds, bounds, best: line };
        let mut optimal = search.steps_to_beat() == search.bounds.sum_from(0);
        for effort in (0..MAX_PASSES).map(|pass| 1 << pass) {
            if optimal || search.steps_to_beat() <= self.good_enough || budget.is_spent() {
                break;
            }
            search.try_promising_lines(quickest, effort.min(MAX_WIDTH), &mut budget);
            optimal = search.try_to_prove(effort, &mut budget);
        }
        if search.best.rounds() == self.rounds {
            LineSolution::Solved { line: search.best, optimal }
        } else {
            LineSolution::Unknown { partial: search.best }
        }
    }
}

/// A search for the best line, in progress.
pub(super) struct LineSearch<'a> {
    /// The state from which every line begins.
    pub start: &'a State,
    /// The room's free cells, as bits.
    pub floor: &'a Floor,
    /// The number of rounds to clear.
    pub rounds: usize,
    /// The fewest steps that each round could take.
    pub bounds: Bounds,
    /// The line that gets furthest, and of those the shortest.
    best: Line,
}

impl LineSearch<'_> {
    /// The work of setting the solver up for one round.
    pub const SOLVE_WORK: usize = 400;

    /// Returns the steps of the best line that clears every round, or `usize::MAX` if none does.
    pub fn steps_to_beat(&self) -> usize {
        if self.best.rounds() == self.rounds { self.best.steps() } else { usize::MAX }
    }

    /// Makes a line the best one known, if it wins more rounds than that, or as many in fewer
    /// steps.
    pub fn offer(&mut self, line: Line) {
        if line.is_better_than(&self.best) {
            self.best = line;
        }
    }

    /// Tries every line that could be shorter, and returns whether the best is then proved.
    ///
    /// `effort` is 1 in the first pass, and doubles with each.
    fn try_to_prove(&mut self, effort: usize, budget: &mut Budget<'_>) -> bool {
        let ceiling = match self.steps_to_beat() {
            usize::MAX => self.bounds.sum_from(0) + FIRST_MARGIN * effort,
            steps => steps,
        };
        let work = FIRST_PROOF_WORK.saturating_mul(effort);
        let result = budget.lend_up_to(work, |share| self.try_every_line(ceiling, share));
        result.is_ok() && self.steps_to_beat() <= ceiling
    }
}
