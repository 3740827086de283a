//! A level: one floor of the faculty, and the things that stand on it.
//!
//! The *faculty* is the college building, and the *officers* are the players' characters. The
//! *janitor* is its caretaker, whose figure marks the exit. The *infected* are the enemies. *Foam*
//! comes from an extinguisher.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Ruleset;
use crate::{
    engine::{Pins, StoredWhole},
    grid::{Cell, Layout},
    language::{Message, Phrase},
};

/// Who a survivor is. Each teacher is named for their subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum Role {
    Student,
    Computing,
    Sound,
    Multimedia,
    Semiology,
    History,
    VisualProject,
    /// The janitor's dog, whom the infected leave alone.
    Dog,
}

impl Role {
    /// Returns the name that the player sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Student => phrase!("quarantine-stored-role-student"),
            Self::Computing => phrase!("quarantine-stored-role-computing"),
            Self::Sound => phrase!("quarantine-stored-role-sound"),
            Self::Multimedia => phrase!("quarantine-stored-role-multimedia"),
            Self::Semiology => phrase!("quarantine-stored-role-semiology"),
            Self::History => phrase!("quarantine-stored-role-history"),
            Self::VisualProject => phrase!("quarantine-stored-role-visual-project"),
            Self::Dog => phrase!("quarantine-stored-role-dog"),
        }
    }
}

/// A kind of the infected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum Breed {
    /// It is slow, and the commonest.
    Shambler,
    /// It is quick and frail.
    Runner,
    /// It is slow and tough, and hits hard.
    Brute,
    /// It is very tough, and can rush in a straight line. Foam does not stun it.
    Boss,
}

impl Breed {
    /// Returns the name that the player sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Shambler => phrase!("quarantine-breed-shambler"),
            Self::Runner => phrase!("quarantine-breed-runner"),
            Self::Brute => phrase!("quarantine-breed-brute"),
            Self::Boss => phrase!("quarantine-breed-boss"),
        }
    }
}

/// An object from a classroom that an officer can pick up and hit with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum Prop {
    Projector,
    Chair,
    Keyboard,
    Loudspeaker,
}

impl Prop {
    /// Returns the name that the player sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Projector => phrase!("quarantine-prop-projector"),
            Self::Chair => phrase!("quarantine-prop-chair"),
            Self::Keyboard => phrase!("quarantine-prop-keyboard"),
            Self::Loudspeaker => phrase!("quarantine-prop-loudspeaker"),
        }
    }
}

/// Something that a designer places in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
pub(crate) enum Thing {
    /// The cell where the officers start.
    Start,
    /// The cell where the janitor waits to lead everyone out.
    Exit,
    /// A door whose sign has a room number.
    Door,
    /// A door with the designer's own words on its sign.
    SignedDoor(String),
    /// Somebody to rescue, with the clue that they give, which may be empty.
    Survivor(Role, String),
    Infected(Breed),
    /// A burning light that brings out more of the infected until it is put out with foam.
    Source,
    /// A source that takes longer to put out, and resists foam while a boss is alive.
    GreatSource,
    Extinguisher,
    /// A first-aid kit.
    Kit,
    Ammunition,
    Prop(Prop),
}

impl Thing {
    /// Returns the name that the player sees.
    pub fn name(&self) -> Message {
        let name = match self {
            Self::Start => phrase!("quarantine-thing-start"),
            Self::Exit => phrase!("quarantine-thing-exit"),
            Self::Door | Self::SignedDoor(_) => phrase!("quarantine-thing-door"),
            Self::Survivor(role, _) => role.name(),
            Self::Infected(breed) => breed.name(),
            Self::Source => phrase!("quarantine-thing-source"),
            Self::GreatSource => phrase!("quarantine-thing-great-source"),
            Self::Extinguisher => phrase!("quarantine-thing-extinguisher"),
            Self::Kit => phrase!("quarantine-thing-kit"),
            Self::Ammunition => phrase!("quarantine-thing-ammunition"),
            Self::Prop(prop) => prop.name(),
        };
        name.into()
    }

    /// Returns a door with a sign, or with a room number if the sign is empty.
    pub fn door(sign: String) -> Self {
        if sign.is_empty() { Self::Door } else { Self::SignedDoor(sign) }
    }

    /// Returns whether this is a door, whatever its sign.
    pub fn is_door(&self) -> bool {
        matches!(self, Self::Door | Self::SignedDoor(_))
    }

    /// Returns whether this is a source of either size.
    pub fn is_source(&self) -> bool {
        matches!(self, Self::Source | Self::GreatSource)
    }
}

/// How a floor is drawn. It has no effect on play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
pub(crate) enum Look {
    /// Tiles, painted walls and desks.
    #[default]
    Classrooms,
    /// Roofing felt, a parapet and machinery, above the lights of the city.
    Roof,
}

impl Look {
    /// Returns the name that the designer sees.
    pub fn name(self) -> Phrase {
        match self {
            Self::Classrooms => phrase!("quarantine-look-classrooms"),
            Self::Roof => phrase!("quarantine-look-roof"),
        }
    }
}

/// A floor of the faculty as its designer made it. It may have problems.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    /// The story cards shown before the floor, one to a line.
    pub briefing: Arc<str>,
    /// The story cards shown after it is cleared, one to a line.
    pub debriefing: Arc<str>,
    /// The level that follows: a built-in one's name, a file beside this one, or empty for none.
    pub next: Arc<str>,
    /// The number of survivors who must be rescued.
    pub quota: u32,
    /// The difficulty, which sets how tough, quick and many the infected are.
    pub menace: u32,
    pub rules: Ruleset,
    pub look: Look,
    /// The room, and the things that stand in it.
    pub layout: Layout<Thing>,
    pub pins: Pins,
}

impl Level {
    /// The values that a level's menace may have.
    pub const MENACE_RANGE: RangeInclusive<u32> = 1..=9;

    /// Returns each door with the words on its sign. The doors that have no words of their own are
    /// numbered in reading order.
    pub fn signs(&self) -> impl Iterator<Item = (Cell, Message)> {
        let mut number = 0;
        self.layout.things().iter().filter_map(move |(cell, thing)| match thing {
            Thing::SignedDoor(sign) => Some((*cell, Message::of_level_words(sign))),
            Thing::Door => {
                number += 1;
                Some((*cell, message!("quarantine-room-sign", number)))
            }
            _ => None,
        })
    }
}

impl StoredWhole for Level {}
