//! The names and letters of the pieces and the sides.

use cozy_chess::Board;

use super::{Color, Language, Piece, Square};
use crate::language::Phrase;

/// Returns the capital that stands for a piece in a language.
pub(crate) fn piece_letter(piece: Piece, language: Language) -> char {
    match language {
        Language::English => char::from(piece).to_ascii_uppercase(),
        Language::Spanish => match piece {
            Piece::Pawn => 'P',
            Piece::Knight => 'C',
            Piece::Bishop => 'A',
            Piece::Rook => 'T',
            Piece::Queen => 'D',
            Piece::King => 'R',
        },
    }
}

/// Returns the piece that a capital stands for in a language.
pub(super) fn piece_of(symbol: char, language: Language) -> Option<Piece> {
    Piece::ALL.into_iter().find(|&piece| piece_letter(piece, language) == symbol)
}

/// Returns a piece's name.
pub(crate) fn piece_name(piece: Piece) -> Phrase {
    match piece {
        Piece::Pawn => phrase!("chess-pawn"),
        Piece::Knight => phrase!("chess-knight"),
        Piece::Bishop => phrase!("chess-bishop"),
        Piece::Rook => phrase!("chess-rook"),
        Piece::Queen => phrase!("chess-queen"),
        Piece::King => phrase!("chess-king"),
    }
}

/// Returns the name of the piece on a square, or the word for any piece if it is empty.
pub(crate) fn name_of_piece_on(board: &Board, square: Square) -> Phrase {
    board.piece_on(square).map_or(phrase!("chess-piece"), piece_name)
}

/// Returns a side's name.
pub(crate) fn side_name(side: Color) -> Phrase {
    match side {
        Color::White => phrase!("chess-white"),
        Color::Black => phrase!("chess-black"),
    }
}
