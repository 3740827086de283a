//! The search for what each column is worth, which reports each value as soon as it is known.
//!
//! A column's worth is the solver's score after it, for the player who plays it: positive for a
//! win, and 0 for a draw.

use std::{cell::Cell, sync::OnceLock};

use super::Solver;
use crate::{
    engine::Job,
    games::four::rules::{Board, Column, State},
};

/// The size of the solver's table of positions.
const TABLE_MEGABYTES: usize = 64;
/// The number of positions that a column's search may visit in the last round. If that is not
/// enough, its value is unknown.
const LAST_BUDGET: u64 = 300_000_000;
/// The positions that each column's search may visit in each round, which is one pass over the
/// unsolved columns. The quick ones are found first, and leave the table fuller for the rest.
const BUDGETS: [u64; 3] = [1_000_000, 30_000_000, LAST_BUDGET];
/// The number of columns on the widest board.
const MAX_COLUMNS: usize = *Board::SIDE_LENGTHS.end() as usize;

/// The result of one column's search.
#[derive(Clone, Copy)]
pub(crate) enum ColumnValue {
    /// The score that the player to move gets by playing the column.
    Score(i32),
    /// The search was given up.
    Unknown,
}

/// The values of one position's columns. The search fills them in while others read them.
pub(crate) struct ColumnSearch {
    /// The position whose columns are valued.
    pub state: State,
    /// The value of each column, from the left, once it is known.
    values: [OnceLock<ColumnValue>; MAX_COLUMNS],
}

impl ColumnSearch {
    /// Returns a search of which no value is known yet.
    pub fn new(state: State) -> Self {
        Self { state, values: Default::default() }
    }

    /// Returns a column's value, or `None` while it is being searched for.
    pub fn value(&self, column: Column) -> Option<ColumnValue> {
        self.values[column.index()].get().copied()
    }

    /// Solves each column that has room, in rounds that may visit more and more positions.
    pub fn run(&self, job: &Job) {
        let node_limit = Cell::new(0);
        let gives_up = |nodes| nodes > node_limit.get() || job.is_cancelled();
        let mut solver = Solver::new(TABLE_MEGABYTES, &gives_up);
        for budget in BUDGETS {
            for column in self.state.open_columns().filter(|&column| self.value(column).is_none()) {
                node_limit.set(solver.nodes + budget);
                if let Some(score) = solver.score_of_move(&self.state, column) {
                    self.record(column, ColumnValue::Score(score));
                } else if budget == LAST_BUDGET && !job.is_cancelled() {
                    self.record(column, ColumnValue::Unknown);
                }
            }
        }
    }

    /// Sets a column's value, unless it has one.
    fn record(&self, column: Column, value: ColumnValue) {
        self.values[column.index()].get_or_init(|| value);
    }
}
