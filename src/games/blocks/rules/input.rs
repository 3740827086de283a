//! What the player does in one step.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::well::WIDTH;
use crate::engine::{Checksum, Digest};

/// How many times faster than usual a soft drop makes a piece fall, by the modern rules. The
/// classic rules have one rate for all of these. The settings file holds the variants' names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(crate) enum SoftDrop {
    Times5,
    Times10,
    #[default]
    Times20,
    Times40,
    /// The piece reaches the ground within the step, but does not lock.
    Instant,
}

impl SoftDrop {
    /// Returns how many times faster the piece falls, or `None` if it lands at once.
    pub fn factor(self) -> Option<u32> {
        match self {
            Self::Times5 => Some(5),
            Self::Times10 => Some(10),
            Self::Times20 => Some(20),
            Self::Times40 => Some(40),
            Self::Instant => None,
        }
    }

    /// Returns the number that stands for it in a replay's checksum, which never changes.
    fn code(self) -> u8 {
        match self {
            Self::Times20 => 1,
            Self::Times5 => 2,
            Self::Times10 => 3,
            Self::Times40 => 4,
            Self::Instant => 5,
        }
    }
}

/// The actions of one step, which are taken in the order of the fields.
///
/// The rules do not repeat a held key: the window gives each sideways move as an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// The speed to begin at in place of the level's own. Only a game's first input may have one.
    pub start_speed: Option<u8>,
    /// Whether to put the falling piece aside, and take the one that was put aside before or else
    /// the next.
    pub hold: bool,
    /// 1 to turn clockwise, -1 to turn anticlockwise, [`Self::HALF_TURN`], or 0.
    pub turn: i8,
    /// The most columns to move by, to the right if positive: 0, 1 or [`Self::TO_WALL`]. The
    /// classic rules move by one at most.
    pub shift: i8,
    /// How much faster to make the piece fall, if at all.
    pub soft_drop: Option<SoftDrop>,
    /// Whether to drop the piece all the way and fix it there.
    pub hard_drop: bool,
}

impl Input {
    /// The input that does nothing.
    pub const WAIT: Self = Self {
        start_speed: None,
        hold: false,
        turn: 0,
        shift: 0,
        soft_drop: None,
        hard_drop: false,
    };
    /// The input that soft-drops at the default rate.
    pub const SOFT_DROP: Self = Self { soft_drop: Some(SoftDrop::Times20), ..Self::WAIT };
    /// The value of `turn` that turns a piece upside down. The classic rules ignore it.
    pub const HALF_TURN: i8 = 2;
    /// The size of `shift` that moves a piece until the wall or the stack stops it.
    pub const TO_WALL: i8 = WIDTH as i8;
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        let bytes = [
            self.hold.into(),
            self.turn as u8,
            self.shift as u8,
            self.soft_drop.map_or(0, SoftDrop::code),
            self.hard_drop.into(),
            self.start_speed.is_some().into(),
            self.start_speed.unwrap_or(0),
            0,
        ];
        sum.add(u64::from_le_bytes(bytes));
    }
}
