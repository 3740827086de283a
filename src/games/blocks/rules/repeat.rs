//! A held key that moves the piece again and again.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The timing of a held key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AutoRepeat {
    /// The steps until the first repeat.
    pub delay: u32,
    /// The steps between the later repeats.
    pub interval: u32,
}

impl AutoRepeat {
    /// The timing for the modern rules, until the player chooses another.
    pub const DEFAULT: Self = Self { delay: 10, interval: 2 };
    /// The timing for the classic rules, which cannot be changed.
    pub const CLASSIC: Self = Self { delay: 16, interval: 6 };
    /// The delays that the player may choose.
    pub const DELAYS: RangeInclusive<u32> = 3..=24;
    /// The intervals that the player may choose.
    pub const INTERVALS: RangeInclusive<u32> = 1..=8;
}

/// The timer that turns the left and right keys into a shift for each step.
#[derive(Default)]
pub(crate) struct Repeater {
    /// The direction of the key that is being timed.
    direction: i8,
    steps_until_repeat: u32,
}

impl Repeater {
    /// Advances by one step, and returns that step's shift.
    ///
    /// `pressed` is the direction of a key that has just gone down, and `held` that of the newest
    /// key that is down. A direction is -1 for left, 1 for right or 0 for neither.
    pub fn shift(&mut self, pressed: i8, held: i8, timing: AutoRepeat) -> i8 {
        if pressed != 0 || held != self.direction {
            self.direction = if pressed == 0 { held } else { pressed };
            self.steps_until_repeat = timing.delay;
            return pressed;
        }
        self.steps_until_repeat = self.steps_until_repeat.saturating_sub(1);
        if self.steps_until_repeat > 0 {
            return 0;
        }
        self.steps_until_repeat = timing.interval;
        held
    }
}
