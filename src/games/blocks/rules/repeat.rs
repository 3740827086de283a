//! A held key that moves the piece again and again.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// In steps: until the first repeat, and between the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AutoRepeat {
    pub delay: u32,
    pub interval: u32,
}

impl AutoRepeat {
    pub const USUAL: Self = Self { delay: 10, interval: 2 };
    pub const CLASSIC: Self = Self { delay: 16, interval: 6 };
    pub const DELAYS: RangeInclusive<u32> = 3..=24;
    pub const INTERVALS: RangeInclusive<u32> = 1..=8;
}

#[derive(Default)]
pub(crate) struct Repeater {
    way: i8,
    wait: u32,
}

impl Repeater {
    /// The shift for one step. `pressed` is a key that has just gone down, and `held` the newest that is down.
    pub fn shift(&mut self, pressed: i8, held: i8, timing: AutoRepeat) -> i8 {
        if pressed != 0 || held != self.way {
            *self = Self { way: if pressed == 0 { held } else { pressed }, wait: timing.delay };
            return pressed;
        }
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 {
            return 0;
        }
        self.wait = timing.interval;
        held
    }
}
