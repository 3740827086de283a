//! The level's clock, which launches the waves.
//!
//! A *wave* is a group of enemies. The sky, or field of play, is *clear* when no enemy is left, and
//! a wave that *waits* is held back until then. A *lull* is a short pause with a clear sky.

use std::ops::Range;

use super::level::Level;

/// The length of a lull, in steps. The sky is never left clear for longer before the next wave.
const LULL: u32 = 75;

/// How far a game has come through its level's waves.
///
/// The level's clock is not the game's: it stops for a wave that waits, and skips ahead when the
/// sky is empty.
#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    /// The time on the level's clock, in steps.
    clock: u32,
    /// The index of the next wave to launch. Once all have been launched, it equals their number.
    next_wave: usize,
    /// The steps until the clock runs again.
    pause: u32,
    /// The number of waves so far. It includes any that were skipped at the start, and goes on
    /// rising when an endless level begins again.
    pub launched: usize,
}

impl Schedule {
    /// Returns a schedule that begins with a lull and then the wave at index `wave`, or the last
    /// wave if there is no such one. The level must have a wave.
    pub(super) fn starting_at(wave: usize, level: &Level) -> Self {
        let next_wave = wave.min(level.waves.len() - 1);
        Self {
            clock: level.waves[next_wave].launch_step,
            next_wave,
            pause: LULL,
            launched: next_wave,
        }
    }

    /// Ends the present lull.
    pub(super) fn skip_pause(&mut self) {
        self.pause = 0;
    }

    /// Returns whether every wave has been launched, and no lull is running.
    pub(super) fn is_done(&self, level: &Level) -> bool {
        self.next_wave == level.waves.len() && self.pause == 0
    }

    /// Advances by one step, and returns the indices of the waves that are launched in it. The sky
    /// is clear if no enemy is left.
    pub(super) fn advance(&mut self, level: &Level, is_sky_clear: bool) -> Range<usize> {
        if !is_sky_clear && self.needs_clear_sky(level) {
            self.pause = LULL;
            return 0..0;
        }
        if self.pause > 0 {
            self.pause -= 1;
            if level.is_endless && self.is_done(level) {
                self.next_wave = 0;
                self.clock = level.waves[0].launch_step;
            }
            return 0..0;
        }
        let waves = self.launch_due_waves(level);
        self.clock += 1;
        // With nothing to shoot, the clock skips to one lull before the next wave.
        if is_sky_clear
            && waves.is_empty()
            && let Some(next) = level.waves.get(self.next_wave)
        {
            self.clock = self.clock.max(next.launch_step.saturating_sub(LULL));
        }
        waves
    }

    /// Returns whether the clock has come to a wave that waits, or to the end of the level.
    fn needs_clear_sky(&self, level: &Level) -> bool {
        level
            .waves
            .get(self.next_wave)
            .is_none_or(|wave| wave.waits && wave.launch_step <= self.clock)
    }

    /// Launches the waves that are due, stopping before any later one that waits.
    fn launch_due_waves(&mut self, level: &Level) -> Range<usize> {
        let first = self.next_wave;
        while let Some(wave) = level.waves.get(self.next_wave)
            && wave.launch_step <= self.clock
            && (self.next_wave == first || !wave.waits)
        {
            self.next_wave += 1;
            self.launched += 1;
        }
        first..self.next_wave
    }
}
