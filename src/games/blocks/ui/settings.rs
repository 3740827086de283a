//! What the game remembers between runs.

use serde::{Deserialize, Serialize};

use super::repeat::AutoRepeat;
use crate::{
    games::blocks::rules::SoftDrop,
    profile::{GameSettings, records::LevelKey},
};

/// The most levels whose chosen starting speed is remembered.
const MOST_START_SPEEDS: usize = 32;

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
    /// The starting speed that was last chosen on each level, the latest first.
    #[serde(rename = "blocks_start_speeds")]
    start_speeds: Vec<(LevelKey, u32)>,
}

impl BlocksSettings {
    /// Returns the starting speed that was last chosen on a level, if one is remembered.
    pub(super) fn start_speed(&self, level: LevelKey) -> Option<u32> {
        self.start_speeds.iter().find(|&&(key, _)| key == level).map(|&(_, speed)| speed)
    }

    /// Remembers the starting speed that has been chosen on a level.
    pub(super) fn set_start_speed(&mut self, level: LevelKey, speed: u32) {
        self.start_speeds.retain(|&(key, _)| key != level);
        self.start_speeds.insert(0, (level, speed));
        self.start_speeds.truncate(MOST_START_SPEEDS);
    }
}

impl Default for BlocksSettings {
    fn default() -> Self {
        Self {
            repeat: AutoRepeat::DEFAULT,
            soft_drop: SoftDrop::default(),
            start_speeds: Vec::new(),
        }
    }
}

impl GameSettings for BlocksSettings {}
