//! The wave of enemies that is being edited, and the moment that is previewed.

use super::playhead::Playhead;
use crate::games::starfall::rules::Level;

/// The editor's place in a level, which the timeline, the side panel and the sky share.
#[derive(Default)]
pub(super) struct Selection {
    /// The index of the selected wave, among the level's. It is 0 in a level that has none.
    pub wave: usize,
    /// The moment on the level's clock that is previewed.
    pub playhead: Playhead,
}

impl Selection {
    /// Selects a wave, or the last if there are too few, and moves the playhead to its launch.
    pub fn select(&mut self, wave: usize, level: &Level) {
        self.wave = wave;
        self.keep_within(level);
        self.playhead.go_to(level.waves.get(self.wave).map_or(0, |wave| wave.launch_step));
    }

    /// Selects the last wave if the selected one has gone, as it may by an undo or a deletion.
    pub fn keep_within(&mut self, level: &Level) {
        self.wave = self.wave.min(level.waves.len().saturating_sub(1));
    }
}
