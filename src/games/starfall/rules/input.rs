//! What the player does in one step.

use crate::engine::{Checksum, Digest};

/// The steering and the trigger for one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// The strength of the steering to the right, which is negative to the left.
    pub x: i8,
    /// The strength of the steering downwards, which is negative upwards.
    pub y: i8,
    pub fire: bool,
}

impl Input {
    /// The input that does nothing.
    pub const WAIT: Self = Self { x: 0, y: 0, fire: false };
    /// The strength with which an arrow key steers.
    pub const KEY_STRENGTH: i8 = 4;
    /// The greatest strength in either direction, which a mouse can ask for.
    pub const MAX_STRENGTH: i8 = 6;
    /// The distance that each unit of strength moves the ship in a step. The field of play is 320
    /// wide.
    pub const SPEED_PER_STRENGTH: f32 = 0.75;
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(u64::from_le_bytes([self.x as u8, self.y as u8, self.fire.into(), 0, 0, 0, 0, 0]));
    }
}
