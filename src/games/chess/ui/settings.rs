//! What the game remembers between runs.

use std::{ops::Not, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::rival::Rival;
use crate::{games::chess::rules::Language, profile::GameSettings, ui::programs::ProgramKind};

/// The UCI engine, and where it is looked for. The names are those that Debian's packages install.
pub(super) const ENGINE: ProgramKind = ProgramKind {
    names: &["stockfish", "ethereal-chess", "toga2", "glaurung"],
    variable: "GHOSTWRIGHT_CHESS_ENGINE",
    chosen: |settings| settings.game::<ChessSettings>().engine.clone(),
    choose: |settings, program| settings.game_mut::<ChessSettings>().engine = program,
};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChessSettings {
    /// The letters that the user has chosen for listed and typed moves, if any.
    #[serde(rename = "chess_letters", skip_serializing_if = "Option::is_none", with = "bare")]
    pub(super) chosen_letters: Option<Language>,
    /// Whether the user has been told that the letters follow the window's language.
    #[serde(rename = "chess_letters_announced", skip_serializing_if = "Not::not")]
    pub(super) were_letters_announced: bool,
    /// The opponent in the editor's playtest and in packs, or `None` for another person.
    #[serde(rename = "chess_opponent", skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<Rival>,
    /// Whether that opponent has the side that moves first in the level.
    #[serde(rename = "chess_computer_begins", skip_serializing_if = "Not::not")]
    pub(super) computer_begins: bool,
    /// The file of the UCI engine that the user has chosen, if any.
    #[serde(rename = "chess_engine", skip_serializing_if = "Option::is_none")]
    pub(super) engine: Option<PathBuf>,
}

impl GameSettings for ChessSettings {}

impl ChessSettings {
    /// Returns the letters of listed and typed moves: the chosen ones, or else those that the
    /// window's language prefers.
    pub(super) fn letters(&self) -> Language {
        let is_preferred = |letters: &Language| letters.code() == tr!("chess-preferred-letters");
        self.chosen_letters
            .or_else(|| Language::ALL.into_iter().find(is_preferred))
            .unwrap_or_default()
    }
}

/// Reads and writes an optional value with no `Some` round it, as every release has the letters.
mod bare {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T: Serialize, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => value.serialize(to),
            None => to.serialize_none(),
        }
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        T::deserialize(from).map(Some)
    }
}
