//! The level's clock, which launches the waves.

use super::Level;

/// The longest that an empty sky is left empty, in steps.
const LULL: u32 = 75;

#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    clock: u32,
    next: usize,
    rest: u32,
    /// Every wave so far, through all the laps of an endless level.
    pub launched: usize,
}

impl Schedule {
    pub(crate) fn from(wave: usize, level: &Level) -> Self {
        let next = wave.min(level.waves.len() - 1);
        Self { clock: level.waves[next].at, next, rest: LULL, launched: next }
    }

    /// With no pause before the first wave.
    pub(crate) fn at_once(self) -> Self {
        Self { rest: 0, ..self }
    }

    pub(crate) fn is_done(&self, level: &Level) -> bool {
        self.next == level.waves.len() && self.rest == 0
    }

    /// One step. Gives the waves that begin in it.
    pub(crate) fn advance(&mut self, level: &Level, is_sky_clear: bool) -> std::ops::Range<usize> {
        let is_waiting =
            level.waves.get(self.next).is_none_or(|wave| wave.waits && wave.at <= self.clock);
        if is_waiting && !is_sky_clear {
            self.rest = LULL;
            return 0..0;
        } else if self.rest > 0 {
            self.rest -= 1;
            if self.rest == 0 && self.next == level.waves.len() && level.is_endless {
                (self.next, self.clock) = (0, level.waves[0].at);
            }
            return 0..0;
        }
        let first = self.next;
        while level
            .waves
            .get(self.next)
            .is_some_and(|wave| wave.at <= self.clock && (self.next == first || !wave.waits))
        {
            self.next += 1;
        }
        self.launched += self.next - first;
        let due = level.waves.get(self.next).map_or(self.clock, |wave| wave.at);
        let skipped = if is_sky_clear && self.next == first { due.saturating_sub(LULL) } else { 0 };
        self.clock = (self.clock + 1).max(skipped);
        first..self.next
    }
}
