//! The solver, which finds the exact score of a position with two players.
//!
//! A *score* is for the player to move. A draw is 0. A win is 1 plus the number of further discs
//! that the winner would have played had the board been filled, so a quicker win scores more. A
//! loss is the negative of the winner's score.

use super::{
    bits::{self, Bits},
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
    table: Table,
    /// The number of positions visited so far.
    pub nodes: u64,
    gives_up: &'a dyn Fn(u64) -> bool,
}

impl<'a> Solver<'a> {
    /// Makes a solver whose table of proved positions takes up to `megabytes`. Now and then a
    /// search passes the number of positions visited to `gives_up`, and stops if that returns true.
    pub fn new(megabytes: usize, gives_up: &'a dyn Fn(u64) -> bool) -> Self {
        Self { table: Table::new(megabytes), nodes: 0, gives_up }
    }

    /// Returns the exact score.
    pub fn score(&mut self, state: &State) -> Option<i32> {
        self.score_within(state, Bounds { lower: i32::MIN, upper: i32::MAX })
    }

    /// Returns the sign of the score, -1, 0 or 1, which says who wins and is quicker to find.
    pub fn sign(&mut self, state: &State) -> Option<i32> {
        self.score_within(state, Bounds { lower: -1, upper: 1 })
    }

    /// Returns the score that the player to move gets by playing a column, if that is legal.
    pub fn score_of_move(&mut self, state: &State, column: Column) -> Option<i32> {
        let mut next = state.clone();
        next.step(column).ok()?;
        Some(-self.score(&next)?)
    }

    /// Returns the score, with a move that achieves it.
    pub fn best(&mut self, state: &State) -> Option<BestMove> {
        let score = self.score(state)?;
        let width = state.board().size().width;
        let mut columns: Vec<Column> = state.open_columns().collect();
        columns.sort_by_key(|&column| bits::distance_from_middle(column, width));
        // No move leaves the opponent less than `-score`, so it is enough to rule out more.
        let window = Bounds { lower: -score, upper: 1 - score };
        for column in columns {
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
        } else if bits::fits_in_u64(state) {
            self.search::<u64>(state, window)?
        } else {
            self.search::<u128>(state, window)?
        };
        Some(score.clamp(window.lower, window.upper))
    }

    /// Searches a game that is not over, on bitboards of type `B`.
    fn search<B: Bits>(&mut self, state: &State, window: Bounds) -> Option<i32> {
        let mut search = Search::<B>::new(state, &mut self.table, self.nodes, self.gives_up);
        let score = search.run(window);
        self.nodes = search.nodes;
        score
    }
}
