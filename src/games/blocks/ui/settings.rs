//! What the game remembers between runs.

use serde::{Deserialize, Serialize};

use crate::{games::blocks::rules::AutoRepeat, profile::GameSettings};

/// The game's keys in the settings file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BlocksSettings {
    pub blocks_repeat: AutoRepeat,
}

impl Default for BlocksSettings {
    fn default() -> Self {
        Self { blocks_repeat: AutoRepeat::DEFAULT }
    }
}

impl GameSettings for BlocksSettings {}
