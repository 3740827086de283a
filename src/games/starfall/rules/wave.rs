//! A wave: a group of enemies of one kind that arrive together.
//!
//! A *slot* is a place in the *formation*, the grid in which enemies line up. To *dive* is to leave
//! it and attack the ship. The *sky* is the field of play, which is 320 units wide and 360 high. It
//! is *clear* when no enemy is left.

use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::grid::Cell;

/// A kind of enemy. It is displayed as a level file spells it.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Deserialize, VariantArray)]
pub(crate) enum Kind {
    /// The plainest enemy, which dives straight at the ship.
    Moth,
    /// An enemy that dives faster, and weaves.
    Wasp,
    /// An enemy that takes two hits, and dives with an escort.
    Leader,
    /// An enemy that takes many hits, and fires from its slot without diving.
    Boss,
    /// A rock that falls down its slot's column, the lowest row first, and splits when shot.
    Asteroid,
}

impl Kind {
    /// Returns its name in the current language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Moth => tr!("starfall-enemy-moth"),
            Self::Wasp => tr!("starfall-enemy-wasp"),
            Self::Leader => tr!("starfall-enemy-leader"),
            Self::Boss => tr!("starfall-enemy-boss"),
            Self::Asteroid => tr!("starfall-enemy-asteroid"),
        }
    }
}

/// A power-up that a wave leaves behind when its last enemy is destroyed. It is displayed as a
/// level file spells it.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Deserialize, VariantArray)]
pub(crate) enum Gift {
    /// One more gun.
    Gun,
    /// A shield that takes one hit.
    Shield,
    /// One more life.
    Life,
}

impl Gift {
    /// Returns its name in the current language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gun => tr!("starfall-gift-gun"),
            Self::Shield => tr!("starfall-gift-shield"),
            Self::Life => tr!("starfall-gift-life"),
        }
    }
}

/// A group of enemies of one kind that arrive together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    /// The time at which it is launched, in steps on the level's clock.
    pub launch_step: u32,
    pub kind: Kind,
    /// Whether it is held back until the sky is clear. The level's clock stops meanwhile.
    pub waits: bool,
    /// The power-up that the wave's last enemy leaves when it is destroyed, if any.
    pub gift: Option<Gift>,
    /// The slot of each enemy as a column and a row, in the order in which they fly in.
    pub slots: Vec<Cell>,
    /// The points that the enemies fly through on the way to their slots, in the sky's units.
    pub path: Vec<Cell>,
}
