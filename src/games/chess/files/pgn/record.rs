//! A game as it is written in a PGN file, and what can be wrong with it.
//!
//! A *tag* is a fact about the game, written above its moves as `[Name "value"]`. A *score* is its
//! result, such as `1-0`, or `*` if it is unfinished.

use super::{score::Score, tag::Tag};
use crate::{
    engine::wording::{excerpt, line_and_column},
    formats::FormatError,
    games::chess::rules::{Input, Language},
    language::Message,
};

/// The tags that follow from the position and the moves. They are not kept in a level, but are
/// worked out again when the game is written.
pub(super) const DERIVED_TAGS: [&str; 5] = ["FEN", "SetUp", "Variant", "Result", "PlyCount"];
/// The most characters of a tag's value that a message quotes.
pub(super) const MAX_QUOTED_CHARS: usize = 32;

/// A game as it is written, not yet played.
#[derive(Default)]
pub(crate) struct Record<'a> {
    /// Where it begins in the text, in bytes.
    pub offset: usize,
    pub(super) tags: Vec<Tag>,
    /// The moves that were played, without the alternatives that are called variations.
    pub(super) moves: Vec<Word<'a>>,
    /// The result that is written after the moves.
    pub(super) final_score: Option<Score>,
    /// The first fault in its syntax. The moves of such a game cannot be trusted.
    pub(super) fault: Option<Fault>,
    /// Whether it has comments or variations, which are not kept.
    pub has_notes: bool,
}

impl Record<'_> {
    /// Returns the value of the first tag that has a name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        Some(&tag.value)
    }

    /// Returns a name for the game: its players if both are known, or else its event.
    pub fn title(&self) -> String {
        match (self.known_tag("White"), self.known_tag("Black")) {
            (Some(white), Some(black)) => format!("{white} v {black}"),
            _ => self.known_tag("Event").unwrap_or(phrase!("chess-stored-game").english()).into(),
        }
    }

    /// Returns a tag's value, trimmed, unless it is empty or `?`.
    pub fn known_tag(&self, name: &str) -> Option<&str> {
        self.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"))
    }

    /// Returns whether nothing was written but blanks and remarks.
    pub(super) fn is_empty(&self) -> bool {
        self.tags.is_empty()
            && self.moves.is_empty()
            && self.final_score.is_none()
            && self.fault.is_none()
    }

    /// Fails with the first fault in the game's syntax, if it has one.
    pub(super) fn check_syntax(&self) -> Result<(), Fault> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// Returns the result that the text states: the one after the moves, or the tag's if that one
    /// is missing or `*`.
    pub(super) fn stated_score(&self) -> Option<Score> {
        match self.final_score {
            None | Some(Score::Unfinished) => self.tagged_score().or(self.final_score),
            decided => decided,
        }
    }

    /// Returns the result in the tag `Result`, which may be written with spaces.
    fn tagged_score(&self) -> Option<Score> {
        Score::parse(&self.known_tag("Result")?.replace(' ', ""))
    }

    /// Returns a warning if the tag `Result` is no result, or not the one after the moves.
    pub(super) fn result_tag_warning(&self) -> Option<Message> {
        let Some(tagged) = self.tagged_score() else {
            let value = excerpt(self.known_tag("Result")?, MAX_QUOTED_CHARS);
            return Some(message!("chess-pgn-bad-result", value));
        };
        let written = self.final_score.filter(|&written| written != tagged)?;
        Some(message!(
            "chess-pgn-two-results",
            tagged = tagged.to_string(),
            written = written.to_string()
        ))
    }
}

/// One move as it is written, without its number.
pub(super) struct Word<'a> {
    /// Where it begins in the text, in bytes.
    pub offset: usize,
    pub text: &'a str,
}

impl Word<'_> {
    /// Returns the input that the word stands for, which may not be legal. `language` is that of
    /// the pieces' letters.
    pub fn parse(&self, language: Language) -> Result<Input, Fault> {
        Input::parse(self.text, language).map_err(|cause| Fault { offset: self.offset, cause })
    }
}

/// The reason why a game cannot be read or played. It holds a byte offset, since counting lines is
/// slow and is needed only for a fault that is shown.
#[derive(Clone)]
pub(crate) struct Fault {
    /// Where it is in the text, in bytes.
    pub offset: usize,
    pub cause: Message,
}

impl Fault {
    /// Returns the fault as an error, with its line and column in the text that was read.
    pub fn located(self, text: &str) -> FormatError {
        FormatError::at(line_and_column(text, self.offset), self.cause)
    }
}
