//! The items of a pack that commands act on.

use std::{collections::BTreeSet, mem, ops::Range};

use egui::Modifiers;

/// Some of a pack's items, by their indices.
#[derive(Default)]
pub(super) struct Selection {
    indices: BTreeSet<usize>,
    /// The item that a click with Shift selects from.
    anchor: usize,
    /// Whether the first of them is to be scrolled into view.
    should_reveal: bool,
}

impl Selection {
    pub fn indices(&self) -> &BTreeSet<usize> {
        &self.indices
    }

    pub fn contains(&self, index: usize) -> bool {
        self.indices.contains(&index)
    }

    pub fn first(&self) -> Option<usize> {
        self.indices.first().copied()
    }

    pub fn last(&self) -> Option<usize> {
        self.indices.last().copied()
    }

    /// Returns the selected item, if there is exactly one.
    pub fn single(&self) -> Option<usize> {
        self.first().filter(|_| self.indices.len() == 1)
    }

    /// Selects a run of items and no others, and has it scrolled into view.
    pub fn select(&mut self, run: Range<usize>) {
        *self = Self { anchor: run.start, indices: run.collect(), should_reveal: true };
    }

    /// Selects one item and no others, and has it scrolled into view.
    pub fn select_one(&mut self, index: usize) {
        self.select(index..index + 1);
    }

    pub fn clear(&mut self) {
        self.indices.clear();
    }

    /// Follows a click on an item. Ctrl adds or drops it, and Shift selects up to it.
    pub fn click(&mut self, index: usize, modifiers: Modifiers) {
        if modifiers.shift && !self.indices.is_empty() {
            self.indices = (self.anchor.min(index)..=self.anchor.max(index)).collect();
            return;
        }
        self.anchor = index;
        if !modifiers.command {
            self.indices.clear();
        }
        if !self.indices.remove(&index) {
            self.indices.insert(index);
        }
    }

    /// Forgets the items that a pack of this many no longer has.
    pub fn limit_to(&mut self, count: usize) {
        self.indices.retain(|&index| index < count);
        self.anchor = self.anchor.min(count.saturating_sub(1));
    }

    /// Returns, once, the item that is to be scrolled into view.
    pub fn take_item_to_reveal(&mut self) -> Option<usize> {
        let is_due = mem::take(&mut self.should_reveal);
        self.first().filter(|_| is_due)
    }
}
