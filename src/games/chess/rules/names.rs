//! The names and letters of the pieces and the sides.

use super::{Color, Language, Piece};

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

/// Returns a piece's English name, in lower case.
pub(crate) fn piece_name(piece: Piece) -> &'static str {
    match piece {
        Piece::Pawn => "pawn",
        Piece::Knight => "knight",
        Piece::Bishop => "bishop",
        Piece::Rook => "rook",
        Piece::Queen => "queen",
        Piece::King => "king",
    }
}

/// Returns a side's English name, with a capital.
pub(crate) fn side_name(side: Color) -> &'static str {
    match side {
        Color::White => "White",
        Color::Black => "Black",
    }
}
