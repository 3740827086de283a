//! What the game remembers between runs.

use serde::{Deserialize, Serialize};

use crate::{games::chess::rules::Language, profile::GameSettings};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChessSettings {
    /// The language of the pieces' letters, in listed and typed moves.
    #[serde(rename = "chess_letters")]
    pub language: Language,
}

impl GameSettings for ChessSettings {}
