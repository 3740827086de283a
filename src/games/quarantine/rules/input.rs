//! What the players ask for in one step.
//!
//! An *officer* is a player's character, and a *prop* is a classroom object to hit with.

use super::Character;
use crate::engine::{Checksum, Digest, Vector, vector};

/// The number that stands for a missing second officer in a checksum.
const NO_OFFICER: u64 = 9;

/// The keys that one player holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    /// The way to walk across: -1 for left, 1 for right, or 0.
    pub x: i8,
    /// The way to walk up and down: -1 for up, 1 for down, or 0.
    pub y: i8,
    pub fire: bool,
    /// Whether to use a prop, the extinguisher or a door, whichever fits.
    pub uses: bool,
}

impl Controls {
    /// The controls with no key held.
    pub const NONE: Self = Self { x: 0, y: 0, fire: false, uses: false };

    /// Returns the unit vector to walk along, or zero to stand still.
    pub fn direction(self) -> Vector {
        vector(self.x.signum().into(), self.y.signum().into()).with_length(1.0)
    }
}

/// The players' choice of officers, and the ammunition that they bring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squad {
    pub first: Character,
    /// The second player's officer, if two are playing.
    pub second: Option<Character>,
    /// The ammunition that each officer has beyond the usual, from the levels before.
    pub spare_rounds: u8,
}

/// The input of both players for one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// The keys of the first player, and then of the second.
    pub officers: [Controls; 2],
    /// The squad to play with. It is ignored after the first step.
    pub squad: Option<Squad>,
}

impl Input {
    /// The input in which nobody does anything.
    pub const WAIT: Self = Self { officers: [Controls::NONE; 2], squad: None };
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        for Controls { x, y, fire, uses } in self.officers {
            let bytes = [x as u8, y as u8, fire.into(), uses.into()];
            sum.add(u32::from_le_bytes(bytes).into());
        }
        if let Some(Squad { first, second, spare_rounds }) = self.squad {
            sum.add(first as u64);
            sum.add(second.map_or(NO_OFFICER, |character| character as u64));
            sum.add(spare_rounds.into());
        }
    }
}
