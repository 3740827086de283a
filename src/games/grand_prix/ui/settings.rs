//! The settings of Grand Prix: who races, and in what.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    games::grand_prix::rules::{Entry, Grid},
    profile::{GameSettings, Settings},
};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GrandPrixSettings {
    garage: Garage,
}

impl GameSettings for GrandPrixSettings {}

/// The choices that are made in the *garage*, which is the menu before a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Garage {
    /// The model and set-up of the player's car and of the rival's.
    pub entries: [Entry; 2],
    /// Who drives the second car, if there is one.
    pub rival: Rival,
    /// Whether the racing line is left off the track.
    pub hides_line: bool,
}

impl Garage {
    /// Returns the choices that the settings hold.
    pub fn of(settings: &Settings) -> Self {
        settings.game::<GrandPrixSettings>().garage
    }

    /// Returns the choices that the settings hold, to be changed.
    pub fn of_mut(settings: &mut Settings) -> &mut Self {
        &mut settings.game_mut::<GrandPrixSettings>().garage
    }

    /// Returns the starting grid for these choices: which cars race, and whether they share a
    /// camera.
    pub fn grid(self) -> Grid {
        let [own, rivals] = self.entries;
        Grid {
            first: own,
            second: (self.rival != Rival::Nobody).then_some(rivals),
            shares_camera: self.rival == Rival::SharedCamera,
        }
    }
}

/// The driver of the second car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(super) enum Rival {
    /// There is no second car.
    #[default]
    Nobody,
    Bot,
    /// A second player, with one camera for both cars.
    SharedCamera,
    /// A second player, with half of the window for each car.
    SplitScreen,
}

impl Rival {
    pub fn is_person(self) -> bool {
        matches!(self, Self::SharedCamera | Self::SplitScreen)
    }

    /// Returns the words that follow "Against" in the garage.
    pub fn label(self) -> &'static str {
        match self {
            Self::Nobody => "the clock",
            Self::Bot => "the bot",
            Self::SharedCamera => "a friend, one camera",
            Self::SplitScreen => "a friend, split screen",
        }
    }
}
