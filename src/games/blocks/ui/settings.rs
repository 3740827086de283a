//! What the game remembers between runs.

use serde::{Deserialize, Serialize};

use super::repeat::AutoRepeat;
use crate::{games::blocks::rules::SoftDrop, profile::GameSettings};

/// The game's keys in the settings file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct BlocksSettings {
    /// The timing of a held key, by the modern rules.
    #[serde(rename = "blocks_repeat")]
    pub(super) repeat: AutoRepeat,
    /// The rate of a soft drop, by the modern rules.
    #[serde(rename = "blocks_soft_drop")]
    pub(super) soft_drop: SoftDrop,
}

impl Default for BlocksSettings {
    fn default() -> Self {
        Self { repeat: AutoRepeat::DEFAULT, soft_drop: SoftDrop::default() }
    }
}

impl GameSettings for BlocksSettings {}
