//! A position as text, in Forsyth–Edwards Notation (FEN).
//!
//! A castling rook that is not the outermost on its wing is named by its file, as in X-FEN.
//!
//! The six fields are the pieces, the side to move, the rights to castle, the square that a pawn
//! has just passed over, the half moves since a capture or a pawn's move, and the move's number.

use std::fmt;

use cozy_chess::BoardBuilder;

use super::{Color, File, Piece, Position, Rank, Square, Wing};
use crate::{engine::wording::excerpt, language::Message};

/// The most characters of a field that an error quotes.
const MAX_QUOTED_CHARS: usize = 24;

impl Position {
    /// Reads a FEN, in which the fields after the pieces may be left out. The error is a message
    /// for the user.
    pub fn from_fen(fen: &str) -> Result<Self, Message> {
        let mut fields = fen.split_whitespace();
        let mut position = Self { builder: BoardBuilder::empty() };
        position.read_pieces(fields.next().unwrap_or_default())?;

        let turn = fields.next().unwrap_or("w");
        position.builder.side_to_move = turn
            .to_lowercase()
            .parse()
            .map_err(|_| message!("chess-fen-turn", found = quote(turn)))?;

        position.read_castling(fields.next().unwrap_or("-"))?;

        let passed = fields.next().unwrap_or("-");
        if passed != "-" {
            position.builder.en_passant = Some(
                passed.parse().map_err(|_| message!("chess-fen-square", found = quote(passed)))?,
            );
        }

        let clock = fields.next().unwrap_or("0");
        position.builder.halfmove_clock =
            clock.parse().map_err(|_| message!("chess-fen-clock", found = quote(clock)))?;

        let number = fields.next().unwrap_or("1");
        let number: u16 =
            number.parse().map_err(|_| message!("chess-fen-move-number", found = quote(number)))?;
        position.builder.fullmove_number = number.max(1);

        match fields.next() {
            Some(extra) => Err(message!("chess-fen-extra", found = quote(extra))),
            None => Ok(position),
        }
    }

    /// Reads the first field, which lists the ranks from the eighth down.
    fn read_pieces(&mut self, field: &str) -> Result<(), Message> {
        let rows: Vec<&str> = field.splitn(Rank::NUM + 1, '/').collect();
        if rows.len() != Rank::NUM {
            return Err(message!("chess-fen-ranks"));
        }
        for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
            self.read_rank(row, rank)?;
        }
        Ok(())
    }

    /// Reads one rank, in which a letter is a piece and a digit is a run of empty squares.
    fn read_rank(&mut self, row: &str, rank: Rank) -> Result<(), Message> {
        let mut squares_read = 0;
        // One symbol more than a rank can hold is enough to show that it is too long.
        for symbol in row.chars().take(File::NUM + 1) {
            if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                squares_read += gap as usize;
                continue;
            }
            let Ok(piece) = Piece::try_from(symbol.to_ascii_lowercase()) else {
                return Err(message!("chess-fen-piece", found = quote(&symbol.to_string())));
            };
            if let Some(file) = File::try_index(squares_read) {
                *self.builder.square_mut(Square::new(file, rank)) = Some((piece, side_of(symbol)));
            }
            squares_read += 1;
        }
        if squares_read != File::NUM {
            return Err(message!("chess-fen-rank", found = quote(row)));
        }
        Ok(())
    }

    /// Reads the rights to castle. The pieces must already be in place. `K` and `Q` give White the
    /// king's and the queen's wing, a file's letter names the rook on that file, and small letters
    /// are Black's.
    fn read_castling(&mut self, field: &str) -> Result<(), Message> {
        for symbol in field.chars() {
            let side = side_of(symbol);
            match symbol.to_ascii_lowercase() {
                '-' => {}
                'k' => self.allow_castling(side, Wing::King, true),
                'q' => self.allow_castling(side, Wing::Queen, true),
                other => {
                    let file = File::try_from(other)
                        .map_err(|_| message!("chess-fen-castling", found = quote(field)))?;
                    self.set_castling_file(side, self.wing_of(side, file), Some(file));
                }
            }
        }
        Ok(())
    }

    /// Returns one rank as the first field writes it.
    fn rank_text(&self, rank: Rank) -> String {
        let squares = File::ALL.map(|file| self.piece(Square::new(file, rank)));
        let mut text = String::new();
        for run in squares.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                Some((piece, side)) => text.push(in_case_of(side, piece.into())),
                None => text += &run.len().to_string(),
            }
        }
        text
    }

    /// Returns the field of the rights to castle.
    fn castling_text(&self) -> String {
        let mut text = String::new();
        for side in Color::ALL {
            for wing in Wing::BOTH {
                let Some(rook) = self.castling_rook(side, wing) else { continue };
                let symbol = match wing {
                    _ if rook.file() != self.outer_rook_file(side, wing) => rook.file().into(),
                    Wing::King => 'k',
                    Wing::Queen => 'q',
                };
                text.push(in_case_of(side, symbol));
            }
        }
        if text.is_empty() { "-".into() } else { text }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BoardBuilder { side_to_move, en_passant, halfmove_clock, fullmove_number, .. } =
            &self.builder;
        let rows: Vec<String> = Rank::ALL.iter().rev().map(|&rank| self.rank_text(rank)).collect();
        let pieces = rows.join("/");
        let castling = self.castling_text();
        let passed = en_passant.map_or("-".into(), |square| square.to_string());
        write!(f, "{pieces} {side_to_move} {castling} {passed} {halfmove_clock} {fullmove_number}")
    }
}

/// Returns a part of a FEN as an error quotes it.
fn quote(found: &str) -> String {
    excerpt(found, MAX_QUOTED_CHARS)
}

/// Returns the side that a letter belongs to. Capitals are White's.
fn side_of(symbol: char) -> Color {
    if symbol.is_uppercase() { Color::White } else { Color::Black }
}

/// Returns a small letter in the case that a side's letters have.
fn in_case_of(side: Color, symbol: char) -> char {
    match side {
        Color::White => symbol.to_ascii_uppercase(),
        Color::Black => symbol,
    }
}
