//! What the solver keeps from one search to the next.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Solver, bits, cores::GivesUp, table::Table};
use crate::{games::four::rules::State, grid::Size};

/// The number of threads that stands for one on each core.
const EVERY_CORE: usize = 0;

/// All that a position's score depends on besides its discs and whose turn it is.
#[derive(PartialEq)]
struct Layout {
    size: Size,
    line_length: usize,
    /// The blocked cells, and the empty ones under them, as bits.
    unusable: u128,
}

impl Layout {
    fn of(state: &State) -> Self {
        let board = state.board();
        let unusable =
            bits::cells_where(state, |cell, slot| !slot.is_disc() && !board.is_reachable(cell));
        Self { size: board.size(), line_length: state.line_length(), unusable }
    }
}

/// A table of proved positions that is kept between searches, for as long as they are about boards
/// of one layout. Several searches may use it at once.
pub(crate) struct Memory {
    megabytes: usize,
    kept: Mutex<Option<(Layout, Arc<Table>)>>,
}

impl Memory {
    /// Returns an empty memory, which grows to this size.
    pub const fn new(megabytes: usize) -> Self {
        Self { megabytes, kept: Mutex::new(None) }
    }

    /// Returns the quickest solver for a position and those that follow it. It has the opening
    /// book, every core, and what earlier solvers proved on the same layout.
    pub fn solver<'a>(&self, state: &State, gives_up: GivesUp<'a>) -> Solver<'a> {
        let layout = Layout::of(state);
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(earlier, _)| *earlier != layout);
        let (_, table) = kept
            .get_or_insert_with(|| (layout, Arc::new(Table::with_endings_apart(self.megabytes))));
        Solver::sharing(Arc::clone(table), gives_up).with_book().on_threads(EVERY_CORE)
    }
}
