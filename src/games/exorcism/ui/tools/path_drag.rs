//! Dragging a *handle* of the selected ghost's path, which is one of its corners or straight
//! stretches. The path is routed again through the cell under the pointer.

use egui::CursorIcon;

use super::path_handles::draw_frame;
use crate::{
    engine::History,
    games::exorcism::{
        rules::{
            Actor, GhostId, Level,
            reroute::{Reroute, RerouteError, Rerouted},
        },
        ui::script::{ScriptEditor, warn_of_limit},
    },
    grid::Cell,
    ui::canvas::{Gesture, Scene},
};

/// A drag of one handle, in progress.
pub(super) struct PathDrag {
    ghost: GhostId,
    /// The source of the new script for each cell that the handle is dragged to.
    reroute: Reroute,
    /// The cell on which the button went down.
    pressed: Cell,
    /// Whether letting go without a drag adds to the path, as a click elsewhere does.
    click_extends: bool,
    /// The cell that the pointer is on, or `None` until it has left the pressed one.
    pointed: Option<Cell>,
    /// The last cell that the path could be routed through.
    held_at: Cell,
}

impl PathDrag {
    pub fn new(ghost: GhostId, reroute: Reroute, pressed: Cell, click_extends: bool) -> Self {
        Self { ghost, reroute, pressed, click_extends, pointed: None, held_at: pressed }
    }

    /// Returns the cell to extend the path to, if the gesture is so far only a click.
    pub fn clicked_cell(&self) -> Option<Cell> {
        (self.click_extends && self.pointed.is_none()).then_some(self.pressed)
    }

    /// Moves the handle to a cell, in the level's draft. If the path cannot go through that cell,
    /// the draft stays as it was.
    pub fn drag_to(&mut self, cell: Cell, editor: &mut ScriptEditor) {
        if cell == self.pointed.unwrap_or(self.pressed) {
            return;
        }
        self.pointed = Some(cell);
        if cell == self.pressed {
            self.held_at = cell;
            editor.history.discard_draft();
            return;
        }
        match self.reroute.through(&editor.cache.level.room, cell) {
            Ok(Rerouted { start, script, arrival }) => {
                self.held_at = cell;
                editor.playhead.go_to(arrival);
                let level = editor.history.draft_mut();
                level.set_script(self.ghost, script.text().clone());
                if let Some(pose) = level.pose_mut(Actor::Ghost(self.ghost)) {
                    *pose = start;
                }
            }
            Err(RerouteError::PastLimit(error)) => warn_of_limit(&error, editor.messages),
            Err(RerouteError::NoWay) => {}
        }
    }

    /// Ends the drag. A release makes it an undo step, and a cancel drops it.
    pub fn finish(self, ending: Gesture, history: &mut History<Level>) {
        if matches!(ending, Gesture::Release(_)) {
            history.commit(message!("exorcism-tool-reroute"));
        } else {
            history.discard_draft();
        }
    }

    /// Draws the held handle, and those of the corners between which the path is routed.
    pub fn draw(&self, scene: &Scene) {
        for neighbour in self.reroute.neighbours() {
            draw_frame(scene, neighbour, scene.colours.text);
        }
        draw_frame(scene, self.held_at, scene.colours.accent_line);
        let is_refused = self.pointed.is_some_and(|pointed| pointed != self.held_at);
        let icon = if is_refused { CursorIcon::NotAllowed } else { CursorIcon::Grabbing };
        scene.painter.ctx().set_cursor_icon(icon);
    }
}
