//! The waves of enemies that are being edited, and the moment that is previewed.

use std::collections::BTreeSet;

use super::playhead::Playhead;
use crate::games::starfall::rules::Level;

/// The editor's place in a level, which the timeline, the side panel and the sky share.
///
/// One of the selected waves is the *current* one, which the tools draw on. Waves are named by
/// their indices among the level's.
#[derive(Default)]
pub(super) struct Selection {
    /// The current wave. It is 0 in a level that has none.
    current: usize,
    /// The other selected waves.
    others: BTreeSet<usize>,
    /// The time of each of the level's waves when they were selected. Once those differ, the
    /// indices may name other waves.
    launch_steps: Vec<u32>,
    /// The moment on the level's clock that is previewed.
    pub playhead: Playhead,
}

impl Selection {
    /// Returns the current wave, or 0 in a level that has none.
    pub fn current(&self) -> usize {
        self.current
    }

    /// Returns the selected waves in order. There are none only in a level that has none.
    pub fn waves(&self) -> Vec<usize> {
        (0..self.launch_steps.len()).filter(|&wave| self.contains(wave)).collect()
    }

    pub fn contains(&self, wave: usize) -> bool {
        wave == self.current || self.others.contains(&wave)
    }

    /// Selects one wave, or the last if there are too few, and moves the playhead to its launch.
    pub fn select(&mut self, wave: usize, level: &Level) {
        self.select_group(wave, [], level);
    }

    /// Selects some waves together with a current one, and moves the playhead to its launch.
    pub fn select_group(
        &mut self,
        current: usize,
        waves: impl IntoIterator<Item = usize>,
        level: &Level,
    ) {
        self.set(current, waves, level);
        self.playhead.go_to(level.waves.get(self.current).map_or(0, |wave| wave.launch_step));
    }

    /// Adds a wave as the current one, or takes it out if it is selected and is not the only one.
    pub fn toggle(&mut self, wave: usize, level: &Level) {
        if !self.contains(wave) {
            self.select_group(wave, self.waves(), level);
        } else if wave != self.current {
            self.others.remove(&wave);
        } else if let Some(next) = self.others.pop_first() {
            self.select_group(next, self.others.clone(), level);
        }
    }

    /// Selects every wave from the current one to another, and no more.
    pub fn extend_to(&mut self, wave: usize, level: &Level) {
        self.set(self.current, self.current.min(wave)..=self.current.max(wave), level);
    }

    /// Adds some waves to the selection. Those that the level does not have are left out.
    pub fn add(&mut self, waves: impl IntoIterator<Item = usize>, level: &Level) {
        self.set(self.current, self.waves().into_iter().chain(waves), level);
    }

    /// Leaves only the current wave selected.
    pub fn narrow(&mut self) {
        self.others.clear();
    }

    /// Leaves one wave selected if waves have come, gone or moved, as they may by an undo.
    pub fn keep_within(&mut self, level: &Level) {
        if !level.waves.iter().map(|wave| &wave.launch_step).eq(&self.launch_steps) {
            self.set(self.current, [], level);
        }
    }

    /// Selects some waves together with a current one, and leaves the playhead where it is.
    fn set(&mut self, current: usize, waves: impl IntoIterator<Item = usize>, level: &Level) {
        let count = level.waves.len();
        self.current = current.min(count.saturating_sub(1));
        self.others =
            waves.into_iter().filter(|&wave| wave < count && wave != self.current).collect();
        self.launch_steps = level.waves.iter().map(|wave| wave.launch_step).collect();
    }
}
