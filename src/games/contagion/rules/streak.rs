//! The streak that multiplies points while the dog keeps eating and destroying.

/// The longest pause that a streak survives, in steps.
const MAX_PAUSE: u32 = 120;
/// The multiplier rises by one for every this many things in the streak.
const LENGTH_PER_MULTIPLE: u32 = 4;
/// The greatest multiplier.
const MAX_MULTIPLIER: u32 = 5;

/// A run of things eaten or destroyed without a pause.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Streak {
    /// The number of things in it.
    length: u32,
    /// The step in which it last grew.
    last_step: u32,
}

impl Streak {
    /// Returns what points are multiplied by in a step.
    pub fn multiplier(self, step: u32) -> u32 {
        (1 + self.length_at(step) / LENGTH_PER_MULTIPLE).min(MAX_MULTIPLIER)
    }

    /// Counts one more thing, which starts the streak again if it has lapsed.
    pub fn extend(&mut self, step: u32) {
        self.length = self.length_at(step) + 1;
        self.last_step = step;
    }

    /// Returns its length in a step, which is 0 once it has lapsed.
    fn length_at(self, step: u32) -> u32 {
        if step - self.last_step > MAX_PAUSE { 0 } else { self.length }
    }
}
