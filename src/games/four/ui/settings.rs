//! The settings of Four in a Row: who sits at the table, and how it looks.

use serde::{Deserialize, Serialize};

use crate::{
    games::four::analysis::Strength,
    profile::{GameSettings, records::PlayerId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sitter {
    /// Whoever is chosen on the console.
    Own,
    Guest,
    Player(PlayerId),
    Bot(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hue {
    Red,
    Yellow,
    Green,
    Sky,
    Violet,
    Orange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Token {
    Disc,
    Star,
    Diamond,
    Ring,
    Square,
    Triangle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Look {
    Plastic,
    Wood,
    Neon,
    Paper,
}

impl Hue {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Yellow, Self::Green, Self::Sky, Self::Violet, Self::Orange];
}

impl Token {
    pub const ALL: [Self; 6] =
        [Self::Disc, Self::Star, Self::Diamond, Self::Ring, Self::Square, Self::Triangle];
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Plastic, Self::Wood, Self::Neon, Self::Paper];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FourTable {
    pub look: Look,
    pub sitters: [Sitter; 3],
    pub hues: [Hue; 3],
    pub tokens: [Token; 3],
}

impl Default for FourTable {
    fn default() -> Self {
        Self {
            look: Look::Plastic,
            sitters: [Sitter::Own, Sitter::Guest, Sitter::Guest],
            hues: [Hue::Red, Hue::Yellow, Hue::Green],
            tokens: [Token::Disc, Token::Star, Token::Diamond],
        }
    }
}

/// The game's keys in the settings file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FourSettings {
    pub four: FourTable,
}

impl GameSettings for FourSettings {}
