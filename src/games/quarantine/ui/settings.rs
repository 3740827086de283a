//! What the game remembers between runs: the squad, and how far each campaign has got.
//!
//! The *squad* is the officers whom the players have chosen. A *campaign* is a chain of levels, or
//! *floors*, each of which names the next. A *clue* is what a rescued survivor says.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    games::quarantine::rules::{Character, State},
    profile::{GameSettings, LevelFinder, Settings},
};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuarantineSettings {
    mission: Mission,
}

impl GameSettings for QuarantineSettings {}

/// The chosen officers, and the campaigns that are under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Mission {
    /// The first player's officer.
    pub first: Character,
    /// The second player's officer, if two are playing.
    pub second: Option<Character>,
    /// The progress of each campaign, with the latest last.
    pub campaigns: Vec<Progress>,
}

impl Mission {
    /// Returns the mission that the settings hold.
    pub fn of(settings: &Settings) -> &Self {
        &settings.game::<QuarantineSettings>().mission
    }

    /// Returns the mission that the settings hold, to be changed.
    pub fn of_mut(settings: &mut Settings) -> &mut Self {
        &mut settings.game_mut::<QuarantineSettings>().mission
    }

    /// Returns the progress of the campaign that has reached the floor with this file and name.
    pub fn progress_at(
        &self,
        finder: &dyn LevelFinder,
        file: Option<&Path>,
        name: &str,
    ) -> Option<&Progress> {
        let find = |key: &str| self.campaigns.iter().find(|progress| progress.floor == key);
        if let Some(progress) = find(&finder.progress_key(file, name)) {
            return Some(progress);
        }
        // A file that was made only after the floor before it was won is known by its bare name.
        let file = file?;
        let bare_names = [file.file_name(), file.file_stem()];
        bare_names.into_iter().flatten().find_map(|bare_name| find(&bare_name.to_string_lossy()))
    }

    /// Moves a campaign on from the floor `from`, or ends it if `to` is `None`. Other campaigns stay
    /// as they are, unless one has reached the same floor as `to`.
    pub fn advance(&mut self, from: &str, to: Option<Progress>) {
        self.campaigns.retain(|progress| progress.floor != from);
        if let Some(to) = to {
            self.campaigns.retain(|progress| progress.floor != to.floor);
            self.campaigns.push(to);
        }
    }
}

/// What a campaign carries into a floor from those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The floor that it has reached: a file's full path, or a built-in floor's name. It is empty
    /// on a campaign's first floor.
    pub floor: String,
    /// The total score of the earlier floors.
    pub score: u32,
    /// The ammunition that each officer has beyond the usual.
    pub spare_rounds: u8,
    /// The clues, each with who gave it.
    pub notebook: Vec<String>,
}

impl Progress {
    /// Returns whether any floor was cleared before this one.
    pub fn has_earlier_floors(&self) -> bool {
        !self.floor.is_empty()
    }

    /// Returns the score of the earlier floors and the one in play together.
    pub fn total_score(&self, state: &State) -> u32 {
        self.score.saturating_add(state.score)
    }

    /// Returns the clues of the earlier floors, and then those of the one in play.
    pub fn all_clues(&self, state: &State) -> Vec<String> {
        let new_clues = state.clues().map(|(role, clue)| format!("{}: {clue}", role.name()));
        self.notebook.iter().cloned().chain(new_clues).collect()
    }

    /// Returns what is carried from a cleared floor into the one whose key is `next_floor`.
    pub fn after(&self, cleared: &State, next_floor: String) -> Self {
        Self {
            floor: next_floor,
            score: self.total_score(cleared),
            spare_rounds: cleared.spare_rounds(),
            notebook: self.all_clues(cleared),
        }
    }
}
