//! How hard an engine is asked to try.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::language::Phrase;

/// How well an engine plays as the opponent, from the weakest up. The settings store the variants'
/// names, and the records their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(crate) enum EngineLevel {
    One = 1,
    Two,
    Three,
    Four,
    Five,
}

impl EngineLevel {
    /// Returns the level that has a number, if one has.
    pub fn with_number(number: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|level| level.number() == number)
    }

    /// Returns its number, from 1.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// Returns how the engine plays at it, in a few words.
    pub fn description(self) -> Phrase {
        match self {
            Self::One => phrase!("chess-engine-level-1"),
            Self::Two => phrase!("chess-engine-level-2"),
            Self::Three => phrase!("chess-engine-level-3"),
            Self::Four => phrase!("chess-engine-level-4"),
            Self::Five => phrase!("chess-engine-level-5"),
        }
    }

    /// Returns the effort that goes into each of its moves.
    pub fn effort(self) -> Effort {
        let (skill, depth, milliseconds) = match self {
            Self::One => (0, Some(1), 100),
            Self::Two => (25, Some(3), 200),
            Self::Three => (50, Some(6), 300),
            Self::Four => (75, Some(10), 500),
            Self::Five => (Effort::FULL_SKILL, None, 1000),
        };
        Effort { skill, depth, time: Duration::from_millis(milliseconds) }
    }
}

/// The limits on one search. Its depth and time also weaken an engine that has no setting for skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    /// The percentage of the engine's range of skill.
    pub(super) skill: u8,
    /// The most half moves to look ahead, if there is a limit.
    pub(super) depth: Option<u8>,
    pub(super) time: Duration,
}

impl Effort {
    pub(super) const FULL_SKILL: u8 = 100;
    /// The effort of the analyst. It is limited, so that a window which is left alone comes to rest.
    pub const ANALYSIS: Self =
        Self { skill: Self::FULL_SKILL, depth: None, time: Duration::from_secs(3) };

    /// Returns the command that starts a search.
    pub(super) fn go_command(self) -> String {
        let time = self.time.as_millis();
        match self.depth {
            Some(depth) => format!("go depth {depth} movetime {time}"),
            None => format!("go movetime {time}"),
        }
    }
}
