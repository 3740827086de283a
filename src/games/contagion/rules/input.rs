//! What the player asks for in one step.

use crate::engine::{Checksum, Digest, Vector, vector};

/// The keys that the player holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// The way to run across: -1 for left, 1 for right, or 0.
    pub x: i8,
    /// The way to run up and down: -1 for up, 1 for down, or 0.
    pub y: i8,
    pub bite: bool,
    /// Whether to leap ahead and hit what is in the way, once the dog has grown enough.
    pub pounce: bool,
    /// Whether to stun the enemies near her, once she has grown enough.
    pub howl: bool,
}

impl Input {
    /// The input with no key held.
    pub const WAIT: Self = Self { x: 0, y: 0, bite: false, pounce: false, howl: false };

    /// Returns the unit vector to run along, or zero to stand still.
    pub fn direction(self) -> Vector {
        vector(self.x.into(), self.y.into()).with_length(1.0)
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        let Self { x, y, bite, pounce, howl } = *self;
        let bytes = [x as u8, y as u8, bite.into(), pounce.into(), howl.into(), 0, 0, 0];
        sum.add(u64::from_le_bytes(bytes));
    }
}
