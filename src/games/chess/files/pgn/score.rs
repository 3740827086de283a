//! A game's result as a PGN file writes it, after the moves and in the tag `Result`.

use std::fmt;

use crate::games::chess::rules::{Color, Input, State};

/// The ways in which results are written. A spelling that ends with another is listed before it, so
/// that the longer is matched first.
const SPELLINGS: [(&str, Score); 16] = [
    ("*", Score::Unfinished),
    ("1-0", Score::Win(Color::White)),
    ("1–0", Score::Win(Color::White)),
    ("1—0", Score::Win(Color::White)),
    ("1:0", Score::Win(Color::White)),
    ("0-1", Score::Win(Color::Black)),
    ("0–1", Score::Win(Color::Black)),
    ("0—1", Score::Win(Color::Black)),
    ("0:1", Score::Win(Color::Black)),
    ("1/2-1/2", Score::Draw),
    ("1/2–1/2", Score::Draw),
    ("1/2—1/2", Score::Draw),
    ("½-½", Score::Draw),
    ("½–½", Score::Draw),
    ("0.5-0.5", Score::Draw),
    ("1/2", Score::Draw),
];

/// The result of a game. It displays as White's points and then Black's, or as `*`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Score {
    Win(Color),
    Draw,
    Unfinished,
}

impl Score {
    /// Returns the result that the rules give a state.
    pub(super) fn of(state: &State) -> Self {
        match state.ending() {
            Some(ending) => ending.winner().map_or(Self::Draw, Self::Win),
            None => Self::Unfinished,
        }
    }

    /// Reads a word that is a result and nothing else.
    pub(super) fn parse(word: &str) -> Option<Self> {
        SPELLINGS.iter().find(|(spelling, _)| *spelling == word).map(|&(_, score)| score)
    }

    /// Returns the part of a word before the result that it ends with, as `Qh4#` of `Qh4#0-1`.
    pub(super) fn strip_from(word: &str) -> Option<&str> {
        SPELLINGS.iter().find_map(|(spelling, _)| word.strip_suffix(spelling))
    }

    /// Returns the resignation or the agreement that ends a game with this result.
    pub(super) fn declaration(self) -> Option<Input> {
        match self {
            Self::Win(winner) => Some(Input::Resign(!winner)),
            Self::Draw => Some(Input::AgreeDraw),
            Self::Unfinished => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}
