//! The two ways to castle, and the squares that they involve.
//!
//! A file is a column of the board, and a rank is a row. Castling ends on the same squares wherever
//! the king and the rook began, as Chess960 needs.

use cozy_chess::{Board, CastleRights};

use super::{Color, File, Move, Rank, Square};
use crate::language::Phrase;

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    /// Both wings, in the order in which a position's text (its FEN) lists them.
    pub const BOTH: [Self; 2] = [Self::King, Self::Queen];

    /// Returns the wing on which a legal move castles, or `None` for any other move.
    ///
    /// cozy-chess writes castling as the king taking its own rook.
    pub(super) fn of_move(board: &Board, Move { from, to, .. }: Move) -> Option<Self> {
        if !board.colors(board.side_to_move()).has(to) {
            return None;
        }
        Some(if to > from { Self::King } else { Self::Queen })
    }

    /// Returns the word for castling on this wing.
    pub fn name(self) -> Phrase {
        match self {
            Self::King => phrase!("chess-kingside"),
            Self::Queen => phrase!("chess-queenside"),
        }
    }

    /// Returns the square of the rook that may castle on this wing, given a side's rights.
    pub(super) fn rook(self, rights: &CastleRights, side: Color) -> Option<Square> {
        let file = match self {
            Self::King => rights.short,
            Self::Queen => rights.long,
        };
        Some(home_square(file?, side))
    }

    /// Returns the file on which this wing's rook starts in standard chess.
    pub(super) fn corner_file(self) -> File {
        match self {
            Self::King => File::H,
            Self::Queen => File::A,
        }
    }

    /// Returns the square where the king ends up.
    pub(super) fn king_destination(self, side: Color) -> Square {
        match self {
            Self::King => home_square(File::G, side),
            Self::Queen => home_square(File::C, side),
        }
    }

    /// Returns the square where the rook ends up.
    pub(super) fn rook_destination(self, side: Color) -> Square {
        match self {
            Self::King => home_square(File::F, side),
            Self::Queen => home_square(File::D, side),
        }
    }
}

/// Returns the rank on which a side's king and rooks start.
pub(super) fn home_rank(side: Color) -> Rank {
    Rank::First.relative_to(side)
}

/// Returns a file's square on a side's home rank.
fn home_square(file: File, side: Color) -> Square {
    Square::new(file, home_rank(side))
}
