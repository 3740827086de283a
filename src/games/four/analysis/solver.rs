//! The solver, which finds the exact score of a position with two players.
//!
//! A *score* is for the player to move. A draw is 0. A win is 1 plus the number of further discs
//! that the winner would have played had the board been filled, so a quicker win scores more. A
//! loss is the negative of the winner's score.

use std::sync::Arc;

use super::{
    bits::{self, Bits, Geometry},
    book,
    cores::{Cores, GivesUp},
    search::Search,
    table::{Bounds, Table},
};
use crate::games::four::rules::{Column, State};

/// A position's score, and how to play for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestMove {
    pub score: i32,
    /// The column nearest to the middle that achieves the score, or `None` if the game is over.
    pub column: Option<Column>,
}

/// A solver, with what it has proved so far. It must only be used on positions of one level.
///
/// Its methods return `None` if it gives up, or if there are more than two players.
pub(crate) struct Solver<'a> {
    table: Arc<Table>,
    /// The number of positions visited so far.
    pub nodes: u64,
    gives_up: GivesUp<'a>,
    /// Whether it takes scores from the opening book.
    has_book: bool,
    /// The threads that help it, if any.
    pub(super) cores: Option<Cores>,
}

impl<'a> Solver<'a> {
    /// Makes a solver whose table of proved positions takes up to `megabytes`. Now and then a
    /// search passes the number of positions visited to `gives_up`, and stops if that returns true.
    ///
    /// It has one thread and no book, so a search always visits the same positions.
    pub fn new(megabytes: usize, gives_up: GivesUp<'a>) -> Self {
        Self::sharing(Arc::new(Table::new(megabytes)), gives_up)
    }

    /// Makes a solver that shares a table with other solvers of the same level.
    pub(super) fn sharing(table: Arc<Table>, gives_up: GivesUp<'a>) -> Self {
        Self { table, nodes: 0, gives_up, has_book: false, cores: None }
    }

    /// Makes it take the scores of the first positions from the opening book.
    pub(super) fn with_book(self) -> Self {
        Self { has_book: true, ..self }
    }

    /// Makes it share slow searches among some threads, or among all the cores if `threads` is 0.
    /// The scores and the best moves stay the same, but the number of positions visited then varies
    /// from run to run.
    pub fn on_threads(self, threads: usize) -> Self {
        Self { cores: Some(Cores::new(threads)), ..self }
    }

    /// Returns the exact score.
    pub fn score(&mut self, state: &State) -> Option<i32> {
        self.score_within(state, Bounds { lower: i32::MIN, upper: i32::MAX })
    }

    /// Returns the sign of the score, -1, 0 or 1, which says who wins and is quicker to find.
    pub fn sign(&mut self, state: &State) -> Option<i32> {
        self.score_within(state, Bounds { lower: -1, upper: 1 })
    }

    /// Returns the score, with a move that achieves it.
    pub fn best(&mut self, state: &State) -> Option<BestMove> {
        let score = self.score(state)?;
        // No move leaves the opponent less than `-score`, so it is enough to rule out more.
        let window = Bounds { lower: -score, upper: 1 - score };
        for column in bits::open_columns_from_middle(state) {
            let mut next = state.clone();
            if next.step(column).is_ok() && self.score_within(&next, window)? == -score {
                return Some(BestMove { score, column: Some(column) });
            }
        }
        Some(BestMove { score, column: None })
    }

    /// Returns the score, clamped to the range `window`. The narrower that is, the quicker the
    /// search.
    fn score_within(&mut self, state: &State, window: Bounds) -> Option<i32> {
        if state.players() != 2 {
            return None;
        }
        let score = if state.is_over() {
            -(state.winners_score() as i32)
        } else if self.has_book
            && let Some(score) = book::score(state)
        {
            score
        } else if bits::fits_in_u64(state) {
            self.search::<u64>(state, window)?
        } else {
            self.search::<u128>(state, window)?
        };
        Some(score.clamp(window.lower, window.upper))
    }

    /// Searches a game that is not over, on bitboards of type `B`.
    fn search<B: Bits>(&mut self, state: &State, window: Bounds) -> Option<i32> {
        let geometry = Geometry::<B>::of(state);
        let cores = self.cores.as_ref();
        let mut search =
            Search::new(state, &geometry, &self.table, cores, self.nodes, self.gives_up);
        let score = search.run(window);
        self.nodes = search.nodes;
        score
    }
}
