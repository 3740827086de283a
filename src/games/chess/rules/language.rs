//! The languages whose initials name the pieces.

use serde::{Deserialize, Serialize};

use crate::language::Phrase;

/// The language whose initials a move is written with. `R` is the rook in English and the king in
/// Spanish, so the language is always chosen and never guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// Returns the word for the language on the command line.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// Returns the language's name in English, by which a question about a file offers it.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Spanish",
        }
    }

    /// Returns the language's name as it is shown.
    pub fn label(self) -> Phrase {
        match self {
            Self::English => phrase!("chess-stored-letters-english"),
            Self::Spanish => phrase!("chess-stored-letters-spanish"),
        }
    }

    /// Returns the other of the two languages.
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Spanish,
            Self::Spanish => Self::English,
        }
    }
}
