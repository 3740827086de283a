//! The choices that a driver makes before a race: the car, its tyres and its wings.
//!
//! Records and checksums store each choice by its position, so the variants must keep their order.
//! `Display` gives a choice's label, such as "Soft", and `FromStr` reads that in either case.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::engine::{Checksum, Digest};

/// A tyre compound. A softer one grips better and wears out sooner.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Tyres {
    Soft,
    #[default]
    Medium,
    Hard,
}

impl Tyres {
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
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Downforce {
    Low,
    #[default]
    Medium,
    High,
}

impl Downforce {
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
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Chassis {
    #[default]
    Heron,
    Kestrel,
    Shrike,
}

impl Chassis {
    /// Returns the word for it in moves and in JSON.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Heron => "heron",
            Self::Kestrel => "kestrel",
            Self::Shrike => "shrike",
        }
    }

    /// Returns a few words on how it feels to drive.
    pub fn description(self) -> &'static str {
        match self {
            Self::Heron => "smooth pedals",
            Self::Kestrel => "sharp pedals",
            Self::Shrike => "soft throttle, sharp brakes",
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

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { chassis, tyres, downforce } = self;
        write!(f, "{chassis}, {} tyres, {} downforce", tyres.keyword(), downforce.keyword())
    }
}

impl Digest for Entry {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.chassis as u64 | (self.tyres as u64) << 8 | (self.downforce as u64) << 16);
    }
}
