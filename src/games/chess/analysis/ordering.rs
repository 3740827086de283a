//! The order in which a search tries moves. Trying the best first lets it skip most of the others.
//!
//! A move is *forcing* if it captures or makes a queen, and otherwise *quiet*.

use cozy_chess::Board;

use super::evaluation::worth;
use crate::games::chess::rules::{Move, Piece, Square, legal_moves};

/// The priority of the move that was best when the position was last searched.
const REMEMBERED: i32 = i32::MAX;
/// The least priority of a forcing move, which is above that of any quiet one.
const FORCING: i32 = 1 << 28;

/// Returns the material that a move wins at once, or 0 if it is quiet.
pub(super) fn gain(board: &Board, legal: Move) -> i32 {
    // Castling is written as the king taking its own rook.
    let is_capture = board.colors(!board.side_to_move()).has(legal.to);
    let is_pawn_capture =
        board.pieces(Piece::Pawn).has(legal.from) && legal.from.file() != legal.to.file();
    let taken = match board.piece_on(legal.to) {
        Some(piece) if is_capture => worth(piece),
        _ if is_pawn_capture => worth(Piece::Pawn),
        _ => 0,
    };
    match legal.promotion {
        Some(Piece::Queen) => taken + worth(Piece::Queen) - worth(Piece::Pawn),
        _ => taken,
    }
}

/// What a search has learnt of which quiet moves tend to be good.
pub(super) struct MoveOrder {
    /// For each side and pair of squares, how much work the move between them has saved.
    successes: Vec<i32>,
}

impl MoveOrder {
    pub fn new() -> Self {
        Self { successes: vec![0; 2 * Square::NUM * Square::NUM] }
    }

    fn index(board: &Board, legal: Move) -> usize {
        (board.side_to_move() as usize * Square::NUM + legal.from as usize) * Square::NUM
            + legal.to as usize
    }

    /// Notes that a quiet move made the rest of a search of some depth needless.
    pub fn reward(&mut self, board: &Board, legal: Move, depth: i32) {
        let successes = &mut self.successes[Self::index(board, legal)];
        *successes = (*successes + depth * depth).min(FORCING - 1);
    }

    /// Returns the legal moves, the most promising first: the `remembered` one, then the forcing
    /// ones by their gain and the cheapness of their piece, and then the quiet ones.
    pub fn moves(&self, board: &Board, remembered: Option<Move>) -> Candidates {
        let priority = |legal: Move| match gain(board, legal) {
            _ if Some(legal) == remembered => REMEMBERED,
            0 => self.successes[Self::index(board, legal)],
            gain => FORCING + 8 * gain - board.piece_on(legal.from).map_or(0, |piece| piece as i32),
        };
        Candidates(legal_moves(board).into_iter().map(|legal| (priority(legal), legal)).collect())
    }
}

/// Moves with their priorities. They are not sorted, since often only the first is needed.
pub(super) struct Candidates(Vec<(i32, Move)>);

impl Iterator for Candidates {
    type Item = Move;

    /// Takes the move with the highest priority.
    fn next(&mut self) -> Option<Move> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        Some(self.0.swap_remove(best).1)
    }
}
