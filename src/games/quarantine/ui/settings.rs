//! What the game remembers between runs: the squad, and what a campaign carries from floor to floor.
//!
//! The *squad* is the officers whom the players have chosen. A *campaign* is a pack or a chain of
//! levels, or *floors*. A *clue* is what a rescued survivor says.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::clues;
use crate::{
    engine::Game,
    games::quarantine::rules::{Character, Quarantine, State},
    profile::{GameSettings, Settings, progress::LevelId},
};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuarantineSettings {
    mission: Mission,
}

impl GameSettings for QuarantineSettings {}

/// The game's settings: the officers whom the players have chosen, and campaigns saved by earlier
/// releases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Mission {
    /// The first player's officer.
    pub first: Character,
    /// The second player's officer, if two are playing.
    pub second: Option<Character>,
    /// The unfinished campaigns that earlier releases of the program saved here, with the latest
    /// last. They are never changed, and every player's progress starts from them.
    campaigns: Vec<ReleasedCampaign>,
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

    /// Returns the floor that each campaign of an earlier release reached, and what it carried there.
    pub fn released_campaigns(&self) -> impl Iterator<Item = (LevelId, Progress)> {
        self.campaigns.iter().cloned().map(|campaign| {
            let ReleasedCampaign { floor, score, spare_rounds, notebook } = campaign;
            // On Windows, those releases began a full path with `\\?\`.
            let file = Some(dunce::simplified(Path::new(&floor))).filter(|path| path.is_absolute());
            let progress = Progress { floors: 1, score, spare_rounds, notebook };
            (LevelId::unread(Quarantine::ID, file, &floor), progress)
        })
    }
}

/// A campaign as earlier releases of the program saved it. All fields but the first are those of a
/// [`Progress`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct ReleasedCampaign {
    /// The floor that it has reached: a file's full path, or a built-in floor's name.
    floor: String,
    score: u32,
    spare_rounds: u8,
    notebook: Vec<String>,
}

/// What a campaign carries into a floor from those before it. It is saved, so its fields must keep
/// their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The number of floors that are known to be cleared.
    floors: u32,
    /// The total score of the earlier floors.
    pub score: u32,
    /// The ammunition that each officer has beyond the usual.
    pub spare_rounds: u8,
    /// The clues, each with who gave it, in English.
    pub notebook: Vec<String>,
}

impl Progress {
    /// Returns whether any floor was cleared before this one.
    pub fn has_earlier_floors(&self) -> bool {
        self.floors > 0
    }

    /// Returns the score of the earlier floors and the one in play together.
    pub fn total_score(&self, state: &State) -> u32 {
        self.score.saturating_add(state.score)
    }

    /// Returns the clues of the earlier floors, and then those of the one in play.
    pub fn all_clues(&self, state: &State) -> Vec<String> {
        let new_clues =
            state.clues().map(|(survivor, clue)| clues::write_entry(survivor.role, clue));
        self.notebook.iter().cloned().chain(new_clues).collect()
    }

    /// Returns what is carried from a cleared floor into the next.
    pub fn after(&self, cleared: &State) -> Self {
        Self {
            floors: self.floors.saturating_add(1),
            score: self.total_score(cleared),
            spare_rounds: cleared.spare_rounds(),
            notebook: self.all_clues(cleared),
        }
    }
}
