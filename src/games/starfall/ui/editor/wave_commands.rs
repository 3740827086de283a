//! The commands that act on the selected waves: the clipboard's, deleting, flipping and turning.
//!
//! A *wave* is a group of enemies, and the *playhead* marks the moment that is previewed. Each
//! command is one undo step. One that cannot be done changes nothing, and says why.

use egui::Context;

use super::{
    reorienting::reorient,
    selection::Selection,
    waves::{self, CLASH_DELAY_STEPS},
};
use crate::{
    engine::History,
    games::starfall::{
        files::clipboard,
        rules::{Level, Wave},
    },
    grid::Orientation,
    language::Message,
    ui::{context::Messages, input::commands::Command},
};

/// A function that names an undo step, given the number of waves that it is about.
type StepName = fn(usize) -> Message;

/// The parts of the editor that a command on waves works with.
pub(super) struct WaveCommands<'a> {
    pub history: &'a mut History<Level>,
    pub selection: &'a mut Selection,
    pub messages: &'a mut Messages,
}

impl WaveCommands<'_> {
    /// Puts the selected waves on the clipboard.
    pub fn copy(&mut self, ctx: &Context) {
        let copies = self.selected_waves();
        ctx.copy_text(clipboard::write_waves(copies.iter()));
        self.messages.inform(message!("starfall-copied", count = copies.len()));
    }

    /// Moves the selected waves to the clipboard.
    pub fn cut(&mut self, ctx: &Context) {
        ctx.copy_text(clipboard::write_waves(self.selected_waves().iter()));
        self.remove(|count| message!("starfall-undo-cut", count));
    }

    pub fn delete(&mut self) {
        self.remove(|count| message!("starfall-undo-delete", count));
    }

    /// Adds the waves that a text holds, with the first at the playhead.
    pub fn paste(&mut self, text: &str) {
        match clipboard::read_waves(text) {
            Ok(pasted) => {
                if let Some(warning) = pasted.warning {
                    self.messages.warn(warning.message);
                }
                self.add(
                    |count| message!("starfall-undo-paste", count),
                    pasted.waves,
                    self.selection.playhead.step(),
                );
            }
            Err(message) => self.messages.warn(message),
        }
    }

    /// Adds copies of the selected waves, which begin a little after the last of them.
    pub fn duplicate(&mut self) {
        let copies = self.selected_waves();
        if let Some(last) = copies.last() {
            let step = last.launch_step + CLASH_DELAY_STEPS;
            self.add(|count| message!("starfall-undo-duplicate", count), copies, step);
        }
    }

    /// Adds the selected waves again at their own times, flipped from left to right. The copies
    /// neither wait nor leave gifts.
    pub fn add_mirror_images(&mut self) {
        let indices = self.selection.waves();
        let mut flipped = self.history.level().waves.clone();
        if let Err(message) = reorient(&mut flipped, &indices, Orientation::FLIP_X) {
            self.messages.warn(message);
        } else if let Some(&first) = indices.first() {
            let image =
                |&index: &usize| Wave { waits: false, gift: None, ..flipped[index].clone() };
            self.add(
                |count| message!("starfall-undo-add", count),
                indices.iter().map(image).collect(),
                flipped[first].launch_step,
            );
        }
    }

    /// Flips or turns the selected waves, and moves the playhead to where that is seen.
    pub fn reorient(&mut self, orientation: Orientation) {
        let indices = self.selection.waves();
        self.history.edit(Command::Reorient(orientation).name(), |level| {
            match reorient(&mut level.waves, &indices, orientation) {
                Ok(()) => self.selection.select_group(self.selection.current(), indices, level),
                Err(message) => self.messages.warn(message),
            }
        });
    }

    /// Returns copies of the selected waves, in order.
    fn selected_waves(&self) -> Vec<Wave> {
        let waves = &self.history.level().waves;
        self.selection.waves().into_iter().map(|index| waves[index].clone()).collect()
    }

    /// Adds waves with the first at `step`, and selects them.
    fn add(&mut self, step_name: StepName, new: Vec<Wave>, step: u32) {
        self.history.edit(step_name(new.len()), |level| match waves::add_at(level, new, step) {
            Ok(added) => {
                self.selection.select_group(added.first().copied().unwrap_or(0), added, level);
            }
            Err(message) => self.messages.warn(message),
        });
    }

    /// Removes the selected waves. The playhead is left where the first of them was, so that a paste
    /// puts them back.
    fn remove(&mut self, step_name: StepName) {
        let indices = self.selection.waves();
        let Some(&first) = indices.first() else { return };
        self.history.edit(step_name(indices.len()), |level| {
            let step = level.waves[first].launch_step;
            waves::remove(level, &indices);
            self.selection.select(first, level);
            self.selection.playhead.go_to(step);
        });
    }
}
