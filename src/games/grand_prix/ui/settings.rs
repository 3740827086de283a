//! The settings of Grand Prix: who races, and in what.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    analysis::Skill,
    games::grand_prix::rules::{Entry, Grid, Level},
    language::Phrase,
    profile::{GameSettings, Settings, records::PlayerId},
};

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GrandPrixSettings {
    garage: Garage,
    /// The name of a second player who is not registered. It may be empty.
    pub(super) second_driver_name: String,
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
    /// How well the bot drives, if it is the rival.
    #[serde(skip_serializing_if = "BotSkill::is_default")]
    pub bot: BotSkill,
    /// The registered player who drives the second car, if a person does and has been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_player: Option<PlayerId>,
    /// The length of the race, or `None` for the track's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub laps: Option<NonZeroU8>,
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

    /// Returns the starting grid for these choices: which cars race, how far, and whether they
    /// share a camera. A race in a pack always has the laps that its author set, so that attempts
    /// on it can be compared.
    pub fn grid(self, is_in_pack: bool) -> Grid {
        let [own, rivals] = self.entries;
        Grid {
            first: own,
            second: (self.rival != Rival::Nobody).then_some(rivals),
            shares_camera: self.rival == Rival::SharedCamera,
            laps: self.laps.filter(|laps| !is_in_pack && Level::LAPS.contains(&laps.get().into())),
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
            Self::Nobody => tr!("grand-prix-rival-clock"),
            Self::Bot => tr!("grand-prix-rival-bot"),
            Self::SharedCamera => tr!("grand-prix-rival-shared"),
            Self::SplitScreen => tr!("grand-prix-rival-split"),
        }
    }
}

/// How well the bot drives as a rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(super) enum BotSkill {
    Beginner,
    #[default]
    Average,
    Expert,
    /// It makes no mistakes.
    Champion,
}

impl BotSkill {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the skill of the fallible driver that it stands for, or `None` for a flawless one.
    pub fn fallible(self) -> Option<Skill> {
        match self {
            Self::Beginner => Some(Skill::Beginner),
            Self::Average => Some(Skill::Average),
            Self::Expert => Some(Skill::Expert),
            Self::Champion => None,
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Beginner => phrase!("grand-prix-skill-beginner"),
            Self::Average => phrase!("grand-prix-skill-average"),
            Self::Expert => phrase!("grand-prix-skill-expert"),
            Self::Champion => phrase!("grand-prix-skill-champion"),
        }
    }

    /// Returns a sentence on how it drives.
    pub fn description(self) -> &'static str {
        match self {
            Self::Beginner => tr!("grand-prix-advice-beginner"),
            Self::Average => tr!("grand-prix-advice-average"),
            Self::Expert => tr!("grand-prix-advice-expert"),
            Self::Champion => tr!("grand-prix-advice-champion"),
        }
    }
}
