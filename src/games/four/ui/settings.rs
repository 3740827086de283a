//! The settings of Four in a Row: who sits at the table, and how it looks.
//!
//! A *place* is an index in the table's lists. It is the same as a player's seat until a rematch
//! moves everyone round. The names of the variants are stored in the settings file, and those of
//! colours, tokens and looks are shown to players too.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    games::four::{analysis::Strength, rules::Level},
    language::Phrase,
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

/// Somebody whose discs keep their colour and shape wherever they sit. All bots count as one, and so
/// do all guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Person {
    Player(PlayerId),
    Guest,
    Bot,
}

/// The colour and shape that somebody plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DiscChoice {
    pub person: Person,
    pub hue: Hue,
    pub token: Token,
}

/// The colour of a player's discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(super) enum Hue {
    Red,
    Yellow,
    Green,
    Sky,
    Violet,
    Orange,
}

impl Hue {
    /// Returns the colour's name.
    pub fn name(self) -> Phrase {
        match self {
            Self::Red => phrase!("four-hue-red"),
            Self::Yellow => phrase!("four-hue-yellow"),
            Self::Green => phrase!("four-hue-green"),
            Self::Sky => phrase!("four-hue-sky"),
            Self::Violet => phrase!("four-hue-violet"),
            Self::Orange => phrase!("four-hue-orange"),
        }
    }
}

/// The shape of a player's discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(super) enum Token {
    Disc,
    Star,
    Diamond,
    Ring,
    Square,
    Triangle,
}

impl Token {
    /// Returns the shape's name.
    pub fn name(self) -> Phrase {
        match self {
            Self::Disc => phrase!("four-token-disc"),
            Self::Star => phrase!("four-token-star"),
            Self::Diamond => phrase!("four-token-diamond"),
            Self::Ring => phrase!("four-token-ring"),
            Self::Square => phrase!("four-token-square"),
            Self::Triangle => phrase!("four-token-triangle"),
        }
    }
}

/// The material that the rack, which is the upright board, is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(super) enum Look {
    Plastic,
    Wood,
    Neon,
    Paper,
}

impl Look {
    /// Returns the look's name.
    pub fn name(self) -> Phrase {
        match self {
            Self::Plastic => phrase!("four-look-plastic"),
            Self::Wood => phrase!("four-look-wood"),
            Self::Neon => phrase!("four-look-neon"),
            Self::Paper => phrase!("four-look-paper"),
        }
    }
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

    /// Returns the first place that a person has, or else the first of all.
    fn own_place(&self, players: usize) -> usize {
        (0..players).find(|&place| self.bot_in(place).is_none()).unwrap_or(0)
    }

    /// Returns whether a person plays against bots of one strength in all the other places, or
    /// against people if `opponent` is `None`.
    pub fn is_against(&self, opponent: Option<Strength>, players: usize) -> bool {
        self.against(opponent, players) == *self
    }

    /// Returns the table with a person in one place, and in all the others bots of one strength, or
    /// people if `opponent` is `None`.
    pub fn against(mut self, opponent: Option<Strength>, players: usize) -> Self {
        let own_place = self.own_place(players);
        for place in 0..players {
            self.occupants[place] = match (opponent, self.occupants[place]) {
                (_, Occupant::Bot(_)) if place == own_place => Occupant::CurrentPlayer,
                (Some(strength), _) if place != own_place => Occupant::Bot(strength),
                (None, Occupant::Bot(_)) => Occupant::Guest,
                (_, person) => person,
            };
        }
        self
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
    pub(super) table: Table,
    /// The discs of each who has chosen some, or has sat at the table when a seat changed hands.
    #[serde(rename = "four_discs", skip_serializing_if = "Vec::is_empty")]
    pub(super) choices: Vec<DiscChoice>,
}

impl GameSettings for FourSettings {}
