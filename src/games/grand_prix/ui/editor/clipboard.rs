//! Cutting, pasting, duplicating, flipping and turning the selected knots. Each is one undo step.
//!
//! A *knot* is a point that the track's centre line passes through, and a *piece* is a copy of some.

use std::collections::BTreeSet;

use egui::Context;

use super::selection::Selection;
use crate::{
    engine::{History, Vector, vector},
    games::grand_prix::{
        files::clip,
        rules::{Crossing, Level, Piece},
    },
    grid::Orientation,
    language::{Message, Phrase},
    ui::{context::Messages, input::commands::Command},
};

/// The metres by which a piece is set aside when it would be pasted onto the knots that it copies.
const ASIDE: Vector = vector(30.0, 30.0);
/// The most metres from the end of some knots to the start of their duplicate.
const DUPLICATE_GAP: f32 = 60.0;

/// The parts of the editor that these commands read and change.
pub(super) struct SelectionEditor<'a> {
    pub history: &'a mut History<Level>,
    pub selection: &'a mut Selection,
    pub messages: &'a mut Messages,
}

impl SelectionEditor<'_> {
    /// Puts the selected knots on the clipboard.
    pub fn copy(&mut self, ctx: &Context) {
        if let Some(piece) = self.history.level().piece(self.selection.indices()) {
            ctx.copy_text(clip::write(&piece));
            self.messages.inform(message!("grand-prix-clip-copied", count = piece.knots.len()));
        }
    }

    /// Removes the selected knots as an undo step with a name, or says why the track needs them.
    pub fn remove(&mut self, step_name: Phrase) {
        let indices = self.selection.indices();
        if self.history.level().knots.len() < indices.len() + Level::FEWEST_KNOTS {
            let fewest = Level::FEWEST_KNOTS;
            self.messages.warn(message!("grand-prix-clip-too-few", fewest));
            return;
        }
        self.history.edit(step_name, |level| {
            level.remove_knots(indices);
            level.follow_crossings();
        });
        self.selection.clear();
    }

    /// Pastes the clipboard's text, or says why it cannot. The piece is centred on `pointer` if
    /// that is given, and otherwise stays where it was copied from.
    ///
    /// It replaces the whole track if it is one itself, or if every knot is selected. Returns
    /// whether it did.
    pub fn paste(&mut self, text: &str, pointer: Option<Vector>) -> bool {
        let mut piece = match clip::read(text) {
            Ok(piece) => piece,
            Err(error) => {
                self.messages.warn(Message::of(error));
                return false;
            }
        };
        let knots = &self.history.level().knots;
        let is_all_selected = self.selection.indices().len() == knots.len();
        let is_loop = piece.knots.len() >= Level::FEWEST_KNOTS;
        if knots.len() < Level::FEWEST_KNOTS
            || (is_loop && (is_all_selected || piece.marks.is_some()))
        {
            self.history
                .edit(phrase!("grand-prix-undo-paste"), |level| level.replace_with_piece(piece));
            self.selection.clear();
            self.messages.inform(message!("grand-prix-clip-replaced"));
            return true;
        }
        if let Some(pointer) = pointer {
            piece.shift(pointer - piece.centre());
        }
        if knots.iter().any(|knot| knot.at.is_within(1.0, piece.knots[0].at)) {
            piece.shift(ASIDE);
        }
        self.add(phrase!("grand-prix-undo-paste"), piece, None);
        false
    }

    /// Repeats the selected knots just after the last of them, on the way to the next.
    pub fn duplicate(&mut self) {
        let level = self.history.level();
        let Some(mut piece) = level.piece(self.selection.indices()) else { return };
        let Some(&last) = level.driving_order(self.selection.indices()).last() else { return };
        if piece.marks.is_some() || level.knots.len() < Level::FEWEST_KNOTS {
            self.messages.warn(message!("grand-prix-clip-whole-track"));
            return;
        }
        let end = level.knot(last).at;
        let onwards = (level.knot(last + 1).at - end) * 0.5;
        let start = end + onwards.with_length(onwards.length().min(DUPLICATE_GAP));
        piece.shift(start - piece.knots[0].at);
        self.add(phrase!("grand-prix-undo-duplicate"), piece, Some(last));
    }

    /// Puts a piece in after the knot `after`, or else where it fits best, and selects it. It is
    /// refused if the track would be past a limit.
    fn add(&mut self, step_name: Phrase, piece: Piece, after: Option<usize>) {
        let level = self.history.level();
        if level.knots.len() + piece.knots.len() > Level::MOST_KNOTS
            || level.bridges.len() + piece.bridges.len() > Crossing::MOST
        {
            let points = Level::MOST_KNOTS;
            let bridges = Crossing::MOST;
            self.messages.warn(message!("grand-prix-clip-too-many", points, bridges));
            return;
        }
        self.messages.inform(message!("grand-prix-clip-added", count = piece.knots.len()));
        self.history.edit(step_name, |level| {
            self.selection.set(match after {
                Some(span) => level.insert_piece(span, &piece),
                None => level.join_piece(piece),
            });
            level.follow_crossings();
        });
    }

    /// Flips or turns the selected knots.
    pub fn reorient(&mut self, orientation: Orientation) {
        self.history.edit(Command::Reorient(orientation).name(), |level| {
            level.reorient(self.selection.indices(), orientation);
            level.follow_crossings();
        });
    }

    /// Flips or turns the whole track.
    pub fn reorient_track(&mut self, orientation: Orientation) {
        let all: BTreeSet<usize> = (0..self.history.level().knots.len()).collect();
        let step_name = Command::ReorientLevel(orientation).name();
        self.history.edit(&step_name, |level| level.reorient(&all, orientation));
        self.messages.inform(step_name);
    }
}
