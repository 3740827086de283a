//! The search for what each column is worth, which reports each value as soon as it is known.
//!
//! A column's worth is the solver's score after it, for the player who plays it: positive for a
//! win, and 0 for a draw.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Memory, Solver, bits};
use crate::{
    engine::Job,
    games::four::rules::{Board, Column, State},
};

/// The number of positions that a column's search may visit in the last rounds.
const LAST_BUDGET: u64 = 300_000_000;
/// The passes over the unsolved columns, each with the positions that one column's search may
/// visit. The quick results are found first, and leave the table fuller for the rest.
const ROUNDS: [(Aim, u64); 5] = [
    (Aim::Score, 100_000),
    (Aim::Sign, 5_000_000),
    (Aim::Score, 1_000_000),
    (Aim::Sign, LAST_BUDGET),
    (Aim::Score, LAST_BUDGET),
];
/// The number of columns on the widest board.
const MAX_COLUMNS: usize = *Board::SIDE_LENGTHS.end() as usize;

/// What a round looks for.
#[derive(Clone, Copy)]
enum Aim {
    /// Whether a column wins, draws or loses, which is quicker to find.
    Sign,
    Score,
}

/// What is known of one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ColumnValue {
    /// The score that the player to move gets by playing the column.
    Score(i32),
    /// It wins, but how soon is not known.
    Wins,
    /// It loses, but how soon is not known.
    Loses,
    #[default]
    Unknown,
}

/// The values of one position's columns. The search fills them in while others read them.
pub(crate) struct ColumnSearch {
    /// The position whose columns are valued.
    pub state: State,
    /// What is known so far of each column, from the left.
    values: Mutex<[ColumnValue; MAX_COLUMNS]>,
}

impl ColumnSearch {
    /// Returns a search of which no value is known yet.
    pub fn new(state: State) -> Self {
        Self { state, values: Mutex::default() }
    }

    /// Returns what is known so far of a column.
    pub fn value(&self, column: Column) -> ColumnValue {
        self.values.lock().unwrap_or_else(PoisonError::into_inner)[column.index()]
    }

    /// Returns the best column's score, once that is certain.
    pub fn best_score(&self) -> Option<i32> {
        let mut best = None;
        let mut has_open_loss = false;
        for column in self.state.open_columns() {
            match self.value(column) {
                ColumnValue::Score(score) => best = best.max(Some(score)),
                ColumnValue::Loses => has_open_loss = true,
                ColumnValue::Wins | ColumnValue::Unknown => return None,
            }
        }
        best.filter(|&score| score >= 0 || !has_open_loss)
    }

    /// Solves each column that has room, and returns the number of positions that it visited.
    pub fn run(&self, memory: &Memory, job: &Job) -> u64 {
        self.run_rounds(&ROUNDS, memory, job)
    }

    fn run_rounds(&self, rounds: &[(Aim, u64)], memory: &Memory, job: &Job) -> u64 {
        let node_limit = AtomicU64::new(0);
        let gives_up = |nodes| nodes > node_limit.load(Relaxed) || job.is_cancelled();
        let mut solver = memory.solver(&self.state, &gives_up);
        for &(aim, budget) in rounds {
            for column in bits::open_columns_from_middle(&self.state) {
                node_limit.store(solver.nodes + budget, Relaxed);
                if !job.is_cancelled()
                    && let Some(value) = self.improve(column, aim, &mut solver)
                {
                    self.values.lock().unwrap_or_else(PoisonError::into_inner)[column.index()] =
                        value;
                }
            }
        }
        solver.nodes
    }

    /// Returns more than was known of a column, or `None` if the aim is met or the solver gives up.
    fn improve(&self, column: Column, aim: Aim, solver: &mut Solver<'_>) -> Option<ColumnValue> {
        let mut next = self.state.clone();
        next.step(column).ok()?;
        match (aim, self.value(column)) {
            (Aim::Sign, ColumnValue::Unknown) => Some(match solver.sign(&next)? {
                ..=-1 => ColumnValue::Wins,
                0 => ColumnValue::Score(0),
                1.. => ColumnValue::Loses,
            }),
            (Aim::Sign, _) | (_, ColumnValue::Score(_)) => None,
            (Aim::Score, _) => Some(ColumnValue::Score(-solver.score(&next)?)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::four::rules::tests::{after, classic};

    /// A position in which some columns win and others lose.
    const MIDDLE_GAME: &str = "453424554653356641";

    /// Returns the values of the columns after some rounds, with the best score if it is certain.
    fn after_rounds(moves: &str, rounds: &[(Aim, u64)]) -> (Vec<ColumnValue>, Option<i32>) {
        let search = ColumnSearch::new(after(&classic(), moves));
        search.run_rounds(rounds, &Memory::new(1), &Job::default());
        let values = search.state.open_columns().map(|column| search.value(column));
        (values.collect(), search.best_score())
    }

    #[test]
    fn who_wins_is_known_before_the_scores_and_agrees_with_them() {
        let (signs, _) = after_rounds(MIDDLE_GAME, &[(Aim::Sign, LAST_BUDGET)]);
        let (scores, _) = after_rounds(MIDDLE_GAME, &ROUNDS);
        let without_speed = |value| match value {
            ColumnValue::Score(1..) => ColumnValue::Wins,
            ColumnValue::Score(..=-1) => ColumnValue::Loses,
            other => other,
        };
        assert_eq!(signs, scores.into_iter().map(without_speed).collect::<Vec<_>>());
    }

    #[test]
    fn no_column_is_called_best_while_another_may_win_sooner() {
        assert_eq!(after_rounds(MIDDLE_GAME, &[(Aim::Sign, LAST_BUDGET)]).1, None);
        assert_eq!(after_rounds(MIDDLE_GAME, &ROUNDS).1, Some(8));
    }

    #[test]
    fn a_quick_column_is_known_while_the_slow_ones_are_not() {
        let (values, _) = after_rounds("4455", &[(Aim::Score, 1000)]);
        assert_eq!(values[2], ColumnValue::Score(18));
        assert_eq!(values[0], ColumnValue::Unknown);
    }

    #[test]
    fn the_columns_after_three_discs_need_no_search() {
        let search = ColumnSearch::new(after(&classic(), "435"));
        assert_eq!(search.run(&Memory::new(1), &Job::default()), 0);
        assert_ne!(search.best_score(), None);
    }
}
