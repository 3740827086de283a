//! The questions that the solver is asked about a position, with their budgets, and its answers.
//!
//! A *score* is for the player to move. A draw is 0. A win is 1 plus the number of further discs
//! that the winner would have played had the board been filled, so a quicker win scores more. A
//! loss is the negative of the winner's score. A *budget* is the number of positions that a search
//! may visit.

use super::Memory;
use crate::{
    engine::Job,
    games::four::rules::{Column, State},
};

/// The cells of the standard board of 7 × 6.
const STANDARD_CELLS: usize = 42;
/// The budget of a search for the exact score. It is enough for the empty standard board.
const EXACT_BUDGET: u64 = 2_000_000_000;
/// The budget of that search if more cells are free than the standard board has. Such a position is
/// seldom solved at all, so it is given up sooner.
const EXACT_BUDGET_IF_LARGE: u64 = 100_000_000;

/// What is wanted of the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    /// The exact score, with a budget that depends on the number of free cells.
    ExactScore,
    /// Who wins, which is far quicker to find, and then the exact score with the rest of the
    /// budget.
    Winner {
        /// The number of positions after which the solver gives up.
        budget: u64,
    },
}

/// The solver's answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solution {
    pub finding: Finding,
    /// The positions that were visited on the way to the score.
    pub nodes: u64,
    /// The number of positions after which the search would have given up.
    pub budget: u64,
}

/// What is known of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The exact score. `best` is a move that achieves it, or `None` if the game is over or the
    /// budget ran out before one was found.
    Score { score: i32, best: Option<Column> },
    /// Only the sign of the score: 1 for a win, 0 for a draw and -1 for a loss.
    Sign(i32),
    /// The budget ran out, or there are three players.
    Unknown,
}

impl Query {
    /// Searches for the answer. It gives up soon after the job is cancelled.
    pub fn answer(self, state: &State, memory: &Memory, job: &Job) -> Solution {
        let budget = self.budget(state);
        let gives_up = |nodes| nodes > budget || job.is_cancelled();
        let mut solver = memory.solver(state, &gives_up);
        let mut finding = Finding::Unknown;
        if let Self::Winner { .. } = self {
            let Some(sign) = solver.sign(state) else {
                return Solution { finding, nodes: solver.nodes, budget };
            };
            finding = Finding::Sign(sign);
        }
        let score = solver.score(state);
        let nodes = solver.nodes;
        if let Some(score) = score {
            let best = solver.best(state).and_then(|best| best.column);
            finding = Finding::Score { score, best };
        }
        Solution { finding, nodes, budget }
    }

    /// Returns the number of positions after which the solver gives up.
    fn budget(self, state: &State) -> u64 {
        match self {
            Self::Winner { budget } => budget,
            Self::ExactScore if state.board().room_left() > STANDARD_CELLS => EXACT_BUDGET_IF_LARGE,
            Self::ExactScore => EXACT_BUDGET,
        }
    }
}
