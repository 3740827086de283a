//! Waves as the text on the clipboard.
//!
//! A *wave* is a group of enemies. The text is a level file that has only waves, so the waves of a
//! whole file can be pasted too, and so can lines from its list.

use super::level_file::write_wave;
use crate::{
    engine::{Game, Problem},
    formats::{FileText, FormatError, LevelFormat, file_text::Fields, text::normalised},
    games::starfall::rules::{Starfall, Wave},
    language::{Message, Phrase},
};

/// The most bytes that are read as waves. The largest list that a level can have takes a quarter.
const MAX_BYTES: usize = 1 << 20;
/// The message for text that is nothing like waves.
const NOT_WAVES: Phrase = phrase!("starfall-not-waves");

/// The waves that a text holds.
pub(crate) struct PastedWaves {
    /// At least one wave, in the order of their times.
    pub waves: Vec<Wave>,
    /// A warning about the first field that was not understood, if any was not.
    pub warning: Option<Problem>,
}

/// Returns waves as text.
pub(crate) fn write_waves<'a>(waves: impl Iterator<Item = &'a Wave>) -> String {
    let mut fields = Fields::new(1, Starfall::ID, "Copied waves");
    fields.list("waves", waves.map(write_wave));
    fields.finish()
}

/// Reads waves from a text, or returns a message that says why it holds none.
pub(crate) fn read_waves(text: &str) -> Result<PastedWaves, Message> {
    if text.len() > MAX_BYTES {
        return Err(message!("starfall-clipboard-too-long"));
    }
    let mut text = normalised(text);
    let is_list = text.trim_start().starts_with("(at:");
    if is_list {
        text = format!("(version: 1, game: \"{}\", name: \"\", waves: [{text}\n])", Starfall::ID);
    }
    let unreadable =
        |error: FormatError| message!("starfall-clipboard-unreadable", cause = error.cause);
    let file = match FileText::new(&text) {
        Ok(file) if file.header.game == Starfall::ID => file,
        Err(error) if is_list || text.contains("waves:") => return Err(unreadable(error)),
        Ok(_) | Err(_) => return Err(NOT_WAVES.into()),
    };
    let loaded = Starfall::read_level(&file).map_err(unreadable)?;
    if loaded.level.waves.is_empty() {
        return Err(NOT_WAVES.into());
    }
    let warning = loaded.leftovers.into_iter().find(|problem| problem.code == "unknown-field");
    Ok(PastedWaves { waves: loaded.level.waves, warning })
}
