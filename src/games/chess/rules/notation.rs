//! Moves as people write them, in English or Spanish letters.

use super::{Color, File, Language, Piece, Rank, Square, Wing};
use crate::engine::{Checksum, Digest, wording::excerpt};

/// In the order of [`Piece::ALL`]: pawn, knight, bishop, rook, queen, king.
const LETTERS: [[char; 6]; 2] = [['P', 'N', 'B', 'R', 'Q', 'K'], ['P', 'C', 'A', 'T', 'D', 'R']];

pub(crate) fn letter(piece: Piece, language: Language) -> char {
    LETTERS[language as usize][piece as usize]
}

fn piece_of(symbol: char, language: Language) -> Option<Piece> {
    Piece::ALL.into_iter().find(|&piece| letter(piece, language) == symbol)
}

pub(crate) fn piece_name(piece: Piece) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize]
}

pub(crate) fn side_name(side: Color) -> &'static str {
    ["White", "Black"][side as usize]
}

/// As much of a move as was written. Which move it is depends on the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    /// None for a pawn, or for whatever stands on a square that is given in full.
    pub piece: Option<Piece>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub captures: bool,
    pub to: Square,
    pub promotion: Option<Piece>,
}

impl Written {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move(Written),
    Castle(Wing),
    Resign(Color),
    AgreeDraw,
}

impl Input {
    /// Standard algebraic notation, long or short, or coordinates; or a result.
    pub fn parse(word: &str, language: Language) -> Result<Self, String> {
        let shown = excerpt(word, 24);
        let bare = word
            .trim_end_matches("e.p.")
            .trim_end_matches(['+', '#', '!', '?'])
            .replace(['–', '—'], "-");
        match bare.to_uppercase().replace('0', "O").as_str() {
            "O-O" => return Ok(Self::Castle(Wing::King)),
            "O-O-O" => return Ok(Self::Castle(Wing::Queen)),
            "1-O" => return Ok(Self::Resign(Color::Black)),
            "O-1" => return Ok(Self::Resign(Color::White)),
            "1/2-1/2" | "½-½" => return Ok(Self::AgreeDraw),
            "ZO" | "--" | "OOOO" | "@@@@" => {
                return Err(format!("`{shown}` is a null move, which is not legal chess"));
            }
            _ => {}
        }
        let piece = |symbol: char| {
            piece_of(symbol, language).ok_or_else(|| match piece_of(symbol, language.other()) {
                Some(_) => format!(
                    "`{shown}` is in {} letters, but {} ones are chosen",
                    language.other().name(),
                    language.name()
                ),
                None => format!("`{shown}` is not a move"),
            })
        };
        let mut symbols: Vec<char> = bare
            .chars()
            .take(16)
            .filter(|symbol| !matches!(symbol, '-' | '=' | '(' | ')'))
            .collect();
        let promotion = match symbols[..] {
            [.., '1' | '8', last] if last.is_alphabetic() => {
                symbols.pop().map(|last| piece(last.to_ascii_uppercase())).transpose()?
            }
            _ => None,
        };
        let captures = symbols.iter().any(|symbol| matches!(symbol, 'x' | ':' | '×'));
        symbols.retain(|symbol| !matches!(symbol, 'x' | ':' | '×'));
        let (named, rest) = match symbols[..] {
            [first, ref rest @ ..] if first.is_uppercase() => (Some(piece(first)?), rest),
            ref all => (None, all),
        };
        let read = || {
            let [ref from @ .., file, rank] = *rest else { return None };
            let to = Square::new(file.try_into().ok()?, rank.try_into().ok()?);
            let (file, rank) = match *from {
                [] => (None, None),
                [digit @ '1'..='8'] => (None, digit.try_into().ok()),
                [file] => (Some(file.try_into().ok()?), None),
                [file, rank] => (Some(file.try_into().ok()?), Some(rank.try_into().ok()?)),
                _ => return None,
            };
            Some(Self::Move(Written {
                piece: named.filter(|&piece| piece != Piece::Pawn),
                file,
                rank,
                captures,
                to,
                promotion,
            }))
        };
        read().ok_or_else(|| format!("`{shown}` is not a move"))
    }

    pub fn written(self, language: Language) -> String {
        match self {
            Self::Castle(wing) => ["O-O", "O-O-O"][wing as usize].into(),
            Self::Resign(side) => ["0-1", "1-0"][side as usize].into(),
            Self::AgreeDraw => "1/2-1/2".into(),
            Self::Move(Written { piece, file, rank, captures, to, promotion }) => {
                let before = [
                    piece.map(|piece| letter(piece, language)),
                    file.map(char::from),
                    rank.map(char::from),
                    captures.then_some('x'),
                ];
                let after = promotion
                    .map(|piece| format!("={}", letter(piece, language)))
                    .unwrap_or_default();
                format!("{}{to}{after}", before.into_iter().flatten().collect::<String>())
            }
        }
    }

    pub fn is_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Castle(_))
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        self.written(Language::English).bytes().chain([0]).for_each(|byte| sum.add(byte.into()));
    }
}
