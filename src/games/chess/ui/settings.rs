//! What the game remembers between runs.

use serde::{Deserialize, Serialize};

use crate::{games::chess::rules::Language, profile::GameSettings};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ChessSettings {
    pub chess_letters: Language,
}

impl GameSettings for ChessSettings {}
