//! The settings of Grand Prix: who races, and in what.

use serde::{Deserialize, Serialize};

use crate::{
    games::grand_prix::rules::{Entry, Grid},
    profile::GameSettings,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rival {
    #[default]
    Nobody,
    Bot,
    SharedCamera,
    SplitScreen,
}

impl Rival {
    pub const ALL: [Self; 4] = [Self::Nobody, Self::Bot, Self::SharedCamera, Self::SplitScreen];

    pub fn is_person(self) -> bool {
        matches!(self, Self::SharedCamera | Self::SplitScreen)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Garage {
    pub entries: [Entry; 2],
    pub rival: Rival,
    pub hides_line: bool,
}

impl Garage {
    pub fn grid(self) -> Grid {
        let second = (self.rival != Rival::Nobody).then_some(self.entries[1]);
        Grid { first: self.entries[0], second, shares_camera: self.rival == Rival::SharedCamera }
    }
}

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GrandPrixSettings {
    pub garage: Garage,
}

impl GameSettings for GrandPrixSettings {}
