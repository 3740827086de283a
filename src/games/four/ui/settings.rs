//! The settings of Four in a Row: who sits at the table, and how it looks.
//!
//! The names of the variants are stored in the settings file, and those of colours, tokens and
//! looks are shown to players too.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    games::four::{analysis::Strength, rules::Level},
    profile::{GameSettings, Settings, records::PlayerId},
};

/// The person or bot in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Sitter")]
pub(super) enum Occupant {
    /// The registered player who is currently chosen on the console.
    #[serde(rename = "Own")]
    CurrentPlayer,
    /// A person who is not a registered player.
    Guest,
    /// A particular registered player.
    Player(PlayerId),
    Bot(Strength),
}

/// The colour of a player's discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
pub(super) enum Hue {
    Red,
    Yellow,
    Green,
    Sky,
    Violet,
    Orange,
}

/// The shape of a player's discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
pub(super) enum Token {
    Disc,
    Star,
    Diamond,
    Ring,
    Square,
    Triangle,
}

/// The material that the rack, which is the upright board, is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
pub(super) enum Look {
    Plastic,
    Wood,
    Neon,
    Paper,
}

/// The settings of the game's table: the rack's look, and each seat's occupant, colour and shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename = "FourTable")]
pub(super) struct Table {
    pub look: Look,
    #[serde(rename = "sitters")]
    pub occupants: [Occupant; Level::MAX_PLAYERS],
    pub hues: [Hue; Level::MAX_PLAYERS],
    pub tokens: [Token; Level::MAX_PLAYERS],
}

impl Table {
    /// Returns a copy of the table in the program's settings.
    pub fn of(settings: &Settings) -> Self {
        settings.game::<FourSettings>().table
    }

    /// Returns the table in the program's settings, to be changed.
    pub fn of_mut(settings: &mut Settings) -> &mut Self {
        &mut settings.game_mut::<FourSettings>().table
    }

    /// Returns the strength of the bot in a seat, or `None` if a person sits there.
    pub fn bot_in(&self, seat: usize) -> Option<Strength> {
        match self.occupants[seat] {
            Occupant::Bot(strength) => Some(strength),
            Occupant::CurrentPlayer | Occupant::Guest | Occupant::Player(_) => None,
        }
    }
}

impl Default for Table {
    fn default() -> Self {
        Self {
            look: Look::Plastic,
            occupants: [Occupant::CurrentPlayer, Occupant::Guest, Occupant::Guest],
            hues: [Hue::Red, Hue::Yellow, Hue::Green],
            tokens: [Token::Disc, Token::Star, Token::Diamond],
        }
    }
}

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FourSettings {
    #[serde(rename = "four")]
    table: Table,
}

impl GameSettings for FourSettings {}
