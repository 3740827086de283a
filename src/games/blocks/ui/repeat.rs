//! The auto-repeat of the left and right keys, by which a held key moves the piece again and again.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::games::blocks::rules::Input;

/// The timing of a held key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct AutoRepeat {
    /// The steps until the first repeat.
    pub delay: u32,
    /// The steps between the later repeats. At 0 the piece goes as far as it can in each step.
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
    pub const INTERVALS: RangeInclusive<u32> = 0..=8;
}

/// The timer that turns the left and right keys into a shift, or sideways move, for each step.
#[derive(Default)]
pub(super) struct Repeater {
    /// The direction of the key that is being timed: -1 for left, 1 for right or 0 for neither.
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
        if timing.interval == 0 { held * Input::TO_WALL } else { held }
    }
}

#[cfg(test)]
mod tests {
    use super::{AutoRepeat, Repeater};

    /// Returns the steps at which the piece moves, when a key is held for half a second.
    fn steps_that_shift(timing: AutoRepeat) -> Vec<u32> {
        let mut repeater = Repeater::default();
        (0..30).filter(|&step| repeater.shift(i8::from(step == 0), 1, timing) == 1).collect()
    }

    #[test]
    fn a_held_key_repeats_after_its_delay() {
        assert_eq!(steps_that_shift(AutoRepeat::CLASSIC), [0, 16, 22, 28]);
        assert_eq!(steps_that_shift(AutoRepeat { delay: 24, interval: 2 }), [0, 24, 26, 28]);
    }
}
