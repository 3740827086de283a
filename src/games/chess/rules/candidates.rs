//! The pieces that a written move may refer to.
//!
//! The mover is the side whose turn it is. A move's origin is as much of its starting square as was
//! written: a file (column), a rank (row), both or neither.

use cozy_chess::{BitBoard, Board};

use super::{File, Move, Piece, Rank, Square, WrittenMove};

/// The mover's pieces that fit a written move's letter and origin, whether or not they can make it.
pub(super) struct Candidates<'a> {
    board: &'a Board,
    /// The kind of piece that is meant.
    pub piece: Piece,
    /// The squares that those pieces stand on.
    pub squares: BitBoard,
    /// The move's destination.
    to: Square,
}

impl<'a> Candidates<'a> {
    /// Finds the pieces that fit. A pawn's move that names no file fits every pawn, so it may be a
    /// capture.
    pub fn new(board: &'a Board, written: WrittenMove) -> Self {
        let on_origin = written.origin().and_then(|origin| board.piece_on(origin));
        let piece = written.piece.or(on_origin).unwrap_or(Piece::Pawn);
        let squares = board.colored_pieces(board.side_to_move(), piece)
            & written.file.map_or(BitBoard::FULL, File::bitboard)
            & written.rank.map_or(BitBoard::FULL, Rank::bitboard);
        Self { board, piece, squares, to: written.to }
    }

    /// Returns the squares of those that can legally go to the destination with this promotion.
    pub fn able_to_move(&self, promotion: Option<Piece>) -> BitBoard {
        let Self { board, squares, to, .. } = *self;
        // cozy-chess would take a king's move on to its own rook for castling.
        if board.colors(board.side_to_move()).has(to) {
            return BitBoard::EMPTY;
        }
        squares.into_iter().filter(|&from| board.is_legal(Move { from, to, promotion })).collect()
    }
}
