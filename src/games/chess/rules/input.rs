//! What a player can do on a turn, and how it is written.
//!
//! A move's origin is the square that it starts from. A file is a column, and a rank is a row.
//! `language` is that of the pieces' letters.

use super::{Color, File, Language, Piece, Rank, Square, Wing, piece_letter};
use crate::engine::{Checksum, Digest};

/// As much of a move as was written. Which move it means depends on the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrittenMove {
    /// The piece that moves. `None` means a pawn, or whatever stands on an origin given in full.
    pub piece: Option<Piece>,
    /// The file of the origin, if it was given.
    pub file: Option<File>,
    /// The rank of the origin, if it was given.
    pub rank: Option<Rank>,
    /// Whether the move was marked as a capture. It plays no part in finding the move.
    pub captures: bool,
    pub to: Square,
    /// The piece that a pawn becomes on the last rank.
    pub promotion: Option<Piece>,
}

impl WrittenMove {
    /// Returns the move of whatever stands on one square to another.
    pub fn between(from: Square, to: Square, promotion: Option<Piece>) -> Self {
        Self {
            piece: None,
            file: Some(from.file()),
            rank: Some(from.rank()),
            captures: false,
            to,
            promotion,
        }
    }

    /// Returns the square that the piece moves from, if it was given in full.
    pub(super) fn origin(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    /// Returns the move in algebraic notation, with as much of its origin as it has.
    fn to_text(self, language: Language) -> String {
        let mut text = String::new();
        text.extend(self.piece.map(|piece| piece_letter(piece, language)));
        text.extend(self.file.map(char::from));
        text.extend(self.rank.map(char::from));
        if self.captures {
            text.push('x');
        }
        text.push(self.to.file().into());
        text.push(self.to.rank().into());
        if let Some(piece) = self.promotion {
            text.push('=');
            text.push(piece_letter(piece, language));
        }
        text
    }
}

/// A move, or a result that the players declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move(WrittenMove),
    Castle(Wing),
    /// The given side resigns, whoever is to move.
    Resign(Color),
    AgreeDraw,
}

impl Input {
    /// Returns the input in algebraic notation, such as `Nxf3`, with no mark for check. A declared
    /// result is written as White's points and then Black's.
    pub fn to_text(self, language: Language) -> String {
        match self {
            Self::Move(written) => written.to_text(language),
            Self::Castle(Wing::King) => "O-O".into(),
            Self::Castle(Wing::Queen) => "O-O-O".into(),
            Self::Resign(Color::White) => "0-1".into(),
            Self::Resign(Color::Black) => "1-0".into(),
            Self::AgreeDraw => "1/2-1/2".into(),
        }
    }

    /// Returns whether the input moves a piece, as opposed to declaring a result.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Castle(_))
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        for byte in self.to_text(Language::English).bytes() {
            sum.add(byte.into());
        }
        // The zero keeps one input apart from the next.
        sum.add(0);
    }
}
