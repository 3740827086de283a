//! The knots that the keys, the panel and the clipboard act on.
//!
//! A *knot* is a point that the track's centre line passes through.

use std::collections::BTreeSet;

use crate::{engine::History, games::grand_prix::rules::Level};

/// Some of a track's knots, by their indices. It may be empty.
#[derive(Default)]
pub(super) struct Selection {
    indices: BTreeSet<usize>,
    /// The knot that was selected last, from which the keys and a Shift+click go on.
    latest: usize,
    /// The number of undo steps that were applied when the history was last seen.
    seen_steps: usize,
    /// The number of knots then.
    seen_knots: usize,
}

impl Selection {
    pub fn indices(&self) -> &BTreeSet<usize> {
        &self.indices
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// Returns the knot that was selected last, or another if that one is selected no more.
    pub fn latest(&self) -> Option<usize> {
        self.indices.get(&self.latest).or(self.indices.first()).copied()
    }

    /// Selects some knots and no others.
    pub fn set(&mut self, indices: impl IntoIterator<Item = usize>) {
        self.indices.clear();
        self.add(indices);
    }

    pub fn clear(&mut self) {
        self.indices.clear();
    }

    /// Selects some knots as well.
    pub fn add(&mut self, indices: impl IntoIterator<Item = usize>) {
        for index in indices {
            self.indices.insert(index);
            self.latest = index;
        }
    }

    /// Selects a knot as well, or deselects it if it is selected.
    pub fn toggle(&mut self, index: usize) {
        if !self.indices.remove(&index) {
            self.add([index]);
        }
    }

    /// Adds every knot from the latest to another, the shorter way round a track of `count` knots.
    pub fn extend_to(&mut self, index: usize, count: usize) {
        let from = self.latest().unwrap_or(index);
        let forwards = (index + count - from) % count;
        if 2 * forwards <= count {
            self.add((0..=forwards).map(|nth| (from + nth) % count));
        } else {
            self.add((0..=count - forwards).map(|nth| (from + count - nth) % count));
        }
    }

    /// Returns the knot after the latest on a track of `count` knots, or the one before it. If none
    /// is selected, it returns the one that was last.
    pub fn neighbour(&self, is_forwards: bool, count: usize) -> usize {
        match self.latest() {
            Some(latest) => (latest + if is_forwards { 1 } else { count - 1 }) % count,
            None => self.latest % count,
        }
    }

    /// Deselects the knots that the level no longer has. An undo that adds or removes any knot
    /// deselects them all, since their indices then name other knots.
    pub fn follow(&mut self, history: &History<Level>) {
        let count = history.level().knots.len();
        if history.applied_steps() < self.seen_steps && count != self.seen_knots {
            self.clear();
        }
        self.indices.retain(|&index| index < count);
        self.seen_steps = history.applied_steps();
        self.seen_knots = count;
    }
}
