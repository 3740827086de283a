//! A floor of the faculty, and what stands on it.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;

use crate::{engine::Whole, grid::Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Role {
    Student,
    Computing,
    Sound,
    Multimedia,
    Semiology,
    History,
    VisualProject,
    Dog,
}

impl Role {
    pub const ALL: [Self; 8] = [
        Self::Student,
        Self::Computing,
        Self::Sound,
        Self::Multimedia,
        Self::Semiology,
        Self::History,
        Self::VisualProject,
        Self::Dog,
    ];

    pub fn name(self) -> &'static str {
        [
            "Student",
            "Computing teacher",
            "Sound teacher",
            "Multimedia-arts teacher",
            "Semiology teacher",
            "History teacher",
            "Visual-project teacher",
            "The dog",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Breed {
    Shambler,
    Runner,
    Brute,
    Boss,
}

impl Breed {
    pub const ALL: [Self; 4] = [Self::Shambler, Self::Runner, Self::Brute, Self::Boss];
}

/// Something from a classroom, to hit with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Prop {
    Projector,
    Chair,
    Keyboard,
    Loudspeaker,
}

impl Prop {
    pub const ALL: [Self; 4] = [Self::Projector, Self::Chair, Self::Keyboard, Self::Loudspeaker];
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Thing {
    Start,
    /// Where the janitor waits.
    Exit,
    Door,
    /// With the clue that they give.
    Survivor(Role, String),
    Infected(Breed),
    Source,
    /// It takes longer to put out, and no boss may be alive.
    GreatSource,
    Extinguisher,
    Kit,
    Ammunition,
    Prop(Prop),
}

impl Thing {
    pub fn name(&self) -> String {
        match self {
            Self::Survivor(role, _) => role.name().into(),
            Self::Infected(breed) => format!("{breed:?}"),
            Self::Prop(prop) => format!("{prop:?}"),
            Self::GreatSource => "Great source".into(),
            Self::Kit => "First-aid kit".into(),
            other => format!("{other:?}"),
        }
    }

    pub fn is_source(&self) -> bool {
        matches!(self, Self::Source | Self::GreatSource)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    /// The story cards before and after it, a card to a line.
    pub briefing: Arc<str>,
    pub debriefing: Arc<str>,
    /// The level that follows: a built-in one's name, or a file beside this one.
    pub next: Arc<str>,
    pub quota: u32,
    /// How tough, quick and many the infected are.
    pub menace: u32,
    pub layout: Layout<Thing>,
}

impl Level {
    pub const MENACES: RangeInclusive<u32> = 1..=9;
}

impl Whole for Level {}
