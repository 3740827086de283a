//! A game as it is written, and what can be wrong with it.

use crate::{
    engine::wording::line_and_column,
    formats::FormatError,
    games::chess::rules::{Input, Language},
};

/// The tags that follow from the position and the moves, and are written anew.
pub(super) const DERIVED_TAGS: [&str; 5] = ["FEN", "SetUp", "Variant", "Result", "PlyCount"];
/// The result of a game that has not ended.
pub(super) const UNFINISHED: &str = "*";

/// A game as it is written, not yet played.
#[derive(Default)]
pub(crate) struct Record<'a> {
    /// Where it begins in the text, in bytes.
    pub(super) offset: usize,
    pub(super) tags: Vec<Tag>,
    /// The moves that were played, without the alternatives that are called variations, and the
    /// result.
    pub(super) words: Vec<Word<'a>>,
    /// Whether it has comments or variations, which are not kept.
    pub has_notes: bool,
}

impl<'a> Record<'a> {
    /// Returns the value of the first tag that has a name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        Some(&tag.value)
    }

    /// Returns a name for the game: its players if both are known, or else its event.
    pub fn title(&self) -> String {
        match (self.known_tag("White"), self.known_tag("Black")) {
            (Some(white), Some(black)) => format!("{white} v {black}"),
            _ => self.known_tag("Event").unwrap_or("Game").into(),
        }
    }

    /// Returns a tag's value, trimmed, unless it is empty or `?`.
    fn known_tag(&self, name: &str) -> Option<&str> {
        self.tag(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"))
    }

    /// Returns the words that stand for inputs, which is all but [`UNFINISHED`].
    pub(super) fn input_words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.words.iter().filter(|word| word.text != UNFINISHED)
    }
}

/// A fact about a game, written as `[Name "value"]`.
pub(super) struct Tag {
    pub name: String,
    /// The value, without its escapes.
    pub value: String,
}

/// A move without its number, or a result.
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

/// The reason why a game cannot be read or played. Lines are counted only for one that is shown.
pub(crate) struct Fault {
    /// Where it is in the text, in bytes.
    pub(super) offset: usize,
    pub(super) cause: String,
}

impl Fault {
    /// Returns the fault as an error, with its line and column in the text that was read.
    pub fn located(self, text: &str) -> FormatError {
        FormatError::at(line_and_column(text, self.offset), self.cause)
    }
}
