//! What the player does in one step.

use crate::engine::{Checksum, Digest};

/// The actions of one step, which are taken in the order of the fields.
///
/// The rules do not repeat a held key: the window gives each sideways move as an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// Whether to put the falling piece aside, and take the one that was put aside before or else
    /// the next.
    pub hold: bool,
    /// 1 to turn clockwise, -1 to turn anticlockwise, or 0.
    pub turn: i8,
    /// 1 to move right, -1 to move left, or 0.
    pub shift: i8,
    /// Whether to make the piece fall faster.
    pub soft_drop: bool,
    /// Whether to drop the piece all the way and fix it there.
    pub hard_drop: bool,
}

impl Input {
    /// The input that does nothing.
    pub const WAIT: Self =
        Self { hold: false, turn: 0, shift: 0, soft_drop: false, hard_drop: false };
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        let bytes = [
            self.hold.into(),
            self.turn as u8,
            self.shift as u8,
            self.soft_drop.into(),
            self.hard_drop.into(),
            0,
            0,
            0,
        ];
        sum.add(u64::from_le_bytes(bytes));
    }
}
