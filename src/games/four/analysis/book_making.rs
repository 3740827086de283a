//! The making of an opening book, by solving each of its positions.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::{
    Solver,
    book::{Book, NO_MOVES, key, position_after},
    table::Table,
};
use crate::games::four::rules::State;

/// The comment at the top of a book.
const HEADING: &str = "\
# The opening book of Four in a Row on 7 x 6, made by examples/four_book.rs.
# Each line has the columns played, and the exact score for the player to move.
";

/// A position that a book should have.
pub(super) struct Opening {
    /// The first moves, in the order of their digits, that lead to it or to its mirror image.
    pub moves: String,
    pub state: State,
    key: u64,
}

/// Returns each position that up to `discs` more moves lead to after `moves`, without mirror
/// images. Those with fewer discs come first, and those that begin alike are together, which is the
/// order that gets the most out of the solver's table.
pub(super) fn openings(moves: &str, discs: usize) -> Vec<Opening> {
    let mut seen = BTreeSet::new();
    let mut openings = Vec::new();
    let mut candidates = vec![moves.to_owned()];
    for _ in 0..=discs {
        for moves in std::mem::take(&mut candidates) {
            if let Some(state) = position_after(&moves)
                && let Some(key) = key(&state)
                && seen.insert(key)
            {
                let columns = state.open_columns();
                candidates.extend(columns.map(|column| format!("{moves}{}", column.number())));
                openings.push(Opening { moves, state, key });
            }
        }
    }
    openings
}

/// What book to make.
pub(crate) struct Plan<'a> {
    /// The moves that all of its positions begin with.
    pub moves: &'a str,
    /// The most discs that a position has beyond those.
    pub discs: usize,
    /// The size of the one table that all the searches share.
    pub table_megabytes: usize,
}

impl Plan<'_> {
    /// Solves, on every core, the positions that the book `begun` lacks. After each it passes the
    /// whole book so far to `save`, and it stops if that fails.
    pub fn complete(
        &self,
        begun: &str,
        save: &(dyn Fn(&str) -> Result<(), String> + Sync),
    ) -> Result<(), String> {
        let book = Book::read(begun)
            .map_err(|line| format!("line {line} is not some moves and a score"))?;
        let openings = openings(self.moves, self.discs);
        let wanted: BTreeSet<u64> = openings.iter().map(|opening| opening.key).collect();
        if !book.scores.keys().all(|key| wanted.contains(key)) {
            return Err("it has positions beyond those asked for, which would be lost".into());
        }
        let missing: Vec<&Opening> =
            openings.iter().filter(|opening| !book.scores.contains_key(&opening.key)).collect();
        let table = Arc::new(Table::with_endings_apart(self.table_megabytes));
        let book = Mutex::new(book);
        missing.into_iter().par_bridge().try_for_each(|opening| {
            let score = Solver::sharing(Arc::clone(&table), &|_| false).score(&opening.state);
            let mut book = book.lock().unwrap_or_else(PoisonError::into_inner);
            book.scores.extend(score.map(|score| (opening.key, score)));
            save(&write(&book, &openings))
        })
    }
}

/// Returns the text of a book, with a line for each of the openings that it has.
fn write(book: &Book, openings: &[Opening]) -> String {
    let mut text = HEADING.to_owned();
    for Opening { moves, key, .. } in openings {
        if let Some(score) = book.scores.get(key) {
            let moves = if moves.is_empty() { NO_MOVES } else { moves };
            text += &format!("{moves} {score}\n");
        }
    }
    text
}
