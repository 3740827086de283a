//! Quarantine Mission's squad, and how far its campaign has got.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    games::quarantine::rules::Character,
    profile::{GameSettings, LevelFinder},
};

/// What is carried into a floor from those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// That floor: its file's full path, or a built-in one's name.
    pub floor: String,
    pub score: u32,
    pub spare_rounds: u8,
    pub notebook: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Mission {
    pub first: Character,
    pub second: Option<Character>,
    /// One for each campaign under way, and the latest last.
    pub campaigns: Vec<Progress>,
}

impl Mission {
    pub fn progress_at(
        &self,
        finder: &dyn LevelFinder,
        file: Option<&Path>,
        name: &str,
    ) -> Option<&Progress> {
        // A file that was made only after the floor before it was won is known by its bare name.
        let bare = file.into_iter().flat_map(|file| [file.file_name(), file.file_stem()]).flatten();
        let mut keys = [finder.progress_key(file, name)]
            .into_iter()
            .chain(bare.map(|name| name.to_string_lossy().into()));
        keys.find_map(|key| self.campaigns.iter().find(|progress| progress.floor == key))
    }

    /// A campaign moves on from a floor, or ends there. Other campaigns stay as they are.
    pub fn advance(&mut self, from: &str, to: Option<Progress>) {
        self.campaigns
            .retain(|old| old.floor != from && to.as_ref().is_none_or(|to| to.floor != old.floor));
        self.campaigns.extend(to);
    }
}

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuarantineSettings {
    pub mission: Mission,
}

impl GameSettings for QuarantineSettings {}
