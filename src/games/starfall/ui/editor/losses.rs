//! The ships and games that the simulated bot lost, counted by the wave that was launched last.

use std::collections::BTreeMap;

use crate::analysis::Failure;

/// What the bot lost during one wave, in all of its games together.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub ships: usize,
    pub games: usize,
}

impl Losses {
    /// Returns the losses under the index of each wave that has any.
    pub fn by_wave(failures: &[Failure]) -> BTreeMap<usize, Self> {
        let mut waves = BTreeMap::<usize, Self>::new();
        let mut latest_wave = None;
        for failure in failures {
            // A game runs on a little after its last ship is lost, perhaps into another wave.
            let wave = if failure.is_loss { latest_wave } else { failure.spot.stage };
            latest_wave = wave;
            let Some(wave) = wave else { continue };
            let losses = waves.entry(wave).or_default();
            if failure.is_loss {
                losses.games += 1;
            } else {
                losses.ships += 1;
            }
        }
        waves
    }

    /// Returns the losses of the wave with this index as a sentence without a full stop.
    pub fn describe(self, wave: usize) -> String {
        tr!("starfall-losses", ships = self.ships, wave = wave + 1, games = self.games)
    }
}
