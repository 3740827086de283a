//! The positions on the way to the one that a search has reached, which decide whether it is drawn.

use cozy_chess::Board;

use crate::games::chess::rules::{
    FIFTY_MOVE_PLIES, Move, REPETITIONS_TO_DRAW, State, is_dead_material, repetition_key,
};

/// Returns the board after a legal move.
pub(super) fn after(board: &Board, legal: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(legal);
    next
}

/// The game's positions that could still come again, followed by those that a search has entered.
pub(super) struct Trail {
    /// The [`repetition_key`] of each, with the present position last.
    keys: Vec<u64>,
}

impl Trail {
    /// Returns the trail of a game so far.
    pub fn of(state: &State) -> Self {
        Self { keys: state.recent_keys().to_vec() }
    }

    /// Makes a board the present position, until [`Self::leave`].
    pub fn enter(&mut self, board: &Board) {
        self.keys.push(repetition_key(board));
    }

    /// Goes back to the position before the present one.
    pub fn leave(&mut self) {
        self.keys.pop();
    }

    /// Returns whether the rules draw the game on `board`, the present position, unless it is mate.
    pub fn is_drawn(&self, board: &Board) -> bool {
        usize::from(board.halfmove_clock()) >= FIFTY_MOVE_PLIES
            || is_dead_material(board)
            || self.occurrences(board) >= REPETITIONS_TO_DRAW
    }

    /// Returns how many times `board`, the present position, has occurred, this time included.
    pub fn occurrences(&self, board: &Board) -> usize {
        // Nothing from before the last capture or pawn's move can be the same.
        let recent = self.keys.iter().rev().take(usize::from(board.halfmove_clock()) + 1);
        recent.filter(|&key| Some(key) == self.keys.last()).count()
    }
}
