//! The choices that a driver makes before a race: the car, its tyres and its wings.
//!
//! Records and checksums store each choice by its position, so the variants must keep their order.
//! `FromStr` reads a choice's keyword, in either case.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};

use crate::{
    engine::{Checksum, Digest},
    language::Phrase,
};

/// A tyre compound. A softer one grips better and wears out sooner.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Tyres {
    Soft,
    #[default]
    Medium,
    Hard,
}

impl Tyres {
    /// Returns the name that the player sees.
    pub fn label(self) -> Phrase {
        match self {
            Self::Soft => phrase!("grand-prix-tyres-soft"),
            Self::Medium => phrase!("grand-prix-tyres-medium"),
            Self::Hard => phrase!("grand-prix-tyres-hard"),
        }
    }

    /// Returns the word for it in moves, on the command line and in JSON.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Soft => "soft",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A wing setting. More downforce is quicker in corners and slower on straights.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Downforce {
    Low,
    #[default]
    Medium,
    High,
}

impl Downforce {
    /// Returns the name that the player sees.
    pub fn label(self) -> Phrase {
        match self {
            Self::Low => phrase!("grand-prix-downforce-low"),
            Self::Medium => phrase!("grand-prix-downforce-medium"),
            Self::High => phrase!("grand-prix-downforce-high"),
        }
    }

    /// Returns the word for it in moves, on the command line and in JSON.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }
}

/// A model of car. The models differ only in how soon their pedals take effect.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Chassis {
    #[default]
    Heron,
    Kestrel,
    Shrike,
}

impl Chassis {
    /// Returns the name that the player sees.
    pub fn label(self) -> Phrase {
        match self {
            Self::Heron => phrase!("grand-prix-chassis-heron"),
            Self::Kestrel => phrase!("grand-prix-chassis-kestrel"),
            Self::Shrike => phrase!("grand-prix-chassis-shrike"),
        }
    }

    /// Returns the word for it in moves and in JSON.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Heron => "heron",
            Self::Kestrel => "kestrel",
            Self::Shrike => "shrike",
        }
    }

    /// Returns a sentence on how it feels to drive.
    pub fn description(self) -> &'static str {
        match self {
            Self::Heron => tr!("grand-prix-chassis-heron-feel"),
            Self::Kestrel => tr!("grand-prix-chassis-kestrel-feel"),
            Self::Shrike => tr!("grand-prix-chassis-shrike-feel"),
        }
    }
}

/// A car and its set-up, as entered in a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub chassis: Chassis,
    pub tyres: Tyres,
    pub downforce: Downforce,
}

impl Digest for Entry {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.chassis as u64 | (self.tyres as u64) << 8 | (self.downforce as u64) << 16);
    }
}
