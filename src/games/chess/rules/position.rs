//! A position as it was set up, and the ways to edit it.
//!
//! A FEN is the standard line of text for a position. A wing is the king's or the queen's side of
//! the board, and a side's home rank is the row that its king starts on.

use cozy_chess::{Board, BoardBuilder, BoardBuilderError, CastleRights};

use super::{Color, File, Language, Piece, Square, Wing, castling::home_rank, piece_letter};
use crate::grid::Cell;

/// The highest half-move clock that cozy-chess accepts. The clock counts the moves by either side
/// since a capture or a pawn's move.
const MAX_BOARD_CLOCK: u8 = 100;

/// Returns a square's cell on a board that has White at the bottom.
pub(crate) fn cell_of(square: Square) -> Cell {
    Cell::new(square.file() as i32, square.rank().flip() as i32)
}

/// A piece on its square.
#[derive(Clone, Copy)]
pub(crate) struct PlacedPiece {
    pub square: Square,
    pub piece: Piece,
    pub side: Color,
}

/// Everything that a FEN holds, which may be illegal. It displays as that FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The pieces, the side to move, the rights to castle and the move counters, in cozy-chess's
    /// type for a position that has not been checked.
    pub builder: BoardBuilder,
}

impl Position {
    /// Returns the starting position of standard chess.
    pub fn standard() -> Self {
        Self { builder: BoardBuilder::startpos() }
    }

    /// Returns the piece on a square, with its side.
    pub fn piece(&self, square: Square) -> Option<(Piece, Color)> {
        self.builder.square(square)
    }

    /// Returns every piece with its square and side, rank by rank from a1.
    pub fn pieces(&self) -> impl Iterator<Item = PlacedPiece> {
        Square::ALL.into_iter().filter_map(|square| {
            let (piece, side) = self.piece(square)?;
            Some(PlacedPiece { square, piece, side })
        })
    }

    /// Returns the squares of a side's pieces of one kind, rank by rank from a1.
    pub fn squares_of(&self, piece: Piece, side: Color) -> impl Iterator<Item = Square> {
        Square::ALL.into_iter().filter(move |&square| self.piece(square) == Some((piece, side)))
    }

    /// Returns a side's pieces from the king down, each with its square, as in `Ke1`.
    pub fn listing(&self, side: Color, language: Language) -> Vec<String> {
        let mut listing = Vec::new();
        for piece in Piece::ALL.into_iter().rev() {
            for square in self.squares_of(piece, side) {
                listing.push(format!("{}{square}", piece_letter(piece, language)));
            }
        }
        listing
    }

    /// Puts a piece on a square, or clears it. A change ends en passant, and any right to castle
    /// that depended on the piece that stood there.
    pub fn put(&mut self, square: Square, piece: Option<(Piece, Color)>) {
        let before = std::mem::replace(self.builder.square_mut(square), piece);
        if before == piece {
            return;
        }
        self.builder.en_passant = None;
        if let Some((removed, side)) = before
            && square.rank() == home_rank(side)
        {
            // Each is the file of a rook that may castle: `short` kingside, and `long` queenside.
            let CastleRights { short, long } = self.builder.castle_rights_mut(side);
            for right in [short, long] {
                if removed == Piece::King || *right == Some(square.file()) {
                    *right = None;
                }
            }
        }
    }

    /// Returns whether a side has the right to castle on a wing, whether or not its king and rook
    /// are in place.
    pub fn may_castle(&self, side: Color, wing: Wing) -> bool {
        self.castling_rook(side, wing).is_some()
    }

    /// Gives or takes away the right to castle. It is given with the outermost rook on the wing,
    /// as `K` and `Q` mean in a FEN.
    pub fn allow_castling(&mut self, side: Color, wing: Wing, allowed: bool) {
        let rook_file = allowed.then(|| self.outer_rook_file(side, wing));
        self.set_castling_file(side, wing, rook_file);
    }

    /// Returns the square where a side's right to castle on a wing says that its rook is.
    pub(super) fn castling_rook(&self, side: Color, wing: Wing) -> Option<Square> {
        wing.rook(self.builder.castle_rights(side), side)
    }

    /// Sets the file of the rook that may castle on a wing. `None` takes the right away.
    pub(super) fn set_castling_file(&mut self, side: Color, wing: Wing, file: Option<File>) {
        let rights = self.builder.castle_rights_mut(side);
        match wing {
            Wing::King => rights.short = file,
            Wing::Queen => rights.long = file,
        }
    }

    /// Returns the wing that a file is on, seen from a side's king, or from the e-file without one.
    /// The h-file is always the king's wing.
    pub(super) fn wing_of(&self, side: Color, file: File) -> Wing {
        let king_file = self.squares_of(Piece::King, side).next().map_or(File::E, Square::file);
        if file > king_file || file == File::H { Wing::King } else { Wing::Queen }
    }

    /// Returns the file of the outermost rook on a wing of the home rank, or else of the corner.
    pub(super) fn outer_rook_file(&self, side: Color, wing: Wing) -> File {
        let files = self
            .squares_of(Piece::Rook, side)
            .filter(|rook| rook.rank() == home_rank(side))
            .map(Square::file)
            .filter(|&file| self.wing_of(side, file) == wing);
        let outermost = match wing {
            Wing::King => files.max(),
            Wing::Queen => files.min(),
        };
        outermost.unwrap_or(wing.corner_file())
    }

    /// Returns whether this is a position of Chess960, which shuffles the home rank: a king or a
    /// rook that may castle is not on the file where standard chess has it.
    pub fn is_chess960(&self) -> bool {
        Color::ALL.into_iter().any(|side| {
            let is_king_displaced =
                self.squares_of(Piece::King, side).any(|king| king.file() != File::E);
            Wing::BOTH.into_iter().any(|wing| {
                self.castling_rook(side, wing)
                    .is_some_and(|rook| is_king_displaced || rook.file() != wing.corner_file())
            })
        })
    }

    /// Builds the move generator's board, which fails for an illegal position.
    pub(super) fn to_board(&self) -> Result<Board, BoardBuilderError> {
        let halfmove_clock = self.builder.halfmove_clock.min(MAX_BOARD_CLOCK);
        BoardBuilder { halfmove_clock, ..self.builder.clone() }.build()
    }
}
