//! Turns the pointer and the keys into *touches* on a board's cells: presses, drags and releases. A
//! *gesture* is one press, with its drags and its release.
//!
//! The cell cursor is a highlighted cell that the keys move and click with, in place of the
//! pointer.

use egui::{Rect, Role, Sense, Ui, WidgetInfo};

use super::grid::BoardGrid;
use crate::{
    grid::Cell,
    ui::{
        input::{
            HeldInput,
            commands::{Command, Control},
        },
        style::theme::colours,
        widgets::{self, Pointer},
    },
};

/// One stage of a gesture on a board. Its cell may be off the board, except in a press.
pub(crate) type Touch = widgets::Touch<Cell>;

/// The state of the pointer and of the cell cursor on a board.
#[derive(Default)]
pub(crate) struct BoardInput {
    /// The cell cursor, which a key shows and a press of the pointer hides.
    pub cursor: Option<Cell>,
    pointer: Pointer,
    /// The cursor's commands that have come since touches were last read.
    queued: Vec<Command>,
}

impl BoardInput {
    /// Keeps a command for the next frame if it is one for the cursor, and returns whether it is.
    pub fn queue_command(&mut self, command: Command) -> bool {
        let is_for_cursor = matches!(
            command,
            Command::Cursor(_) | Command::Apply | Command::ApplySecondary | Command::Player(..)
        );
        if is_for_cursor {
            self.queued.push(command);
        }
        is_for_cursor
    }

    /// Returns whether the pointer is in the middle of a gesture.
    pub fn has_gesture(&self) -> bool {
        self.pointer.is_held()
    }

    /// Ignores the rest of the pointer's gesture, and reports no release for it.
    pub fn abandon_gesture(&mut self) {
        self.pointer.cancel();
    }

    /// Returns this frame's touches: those of the keys, and then those of the pointer.
    ///
    /// `reach` is the part of the screen in which a press counts. The press lands on the nearest
    /// cell. `describe` names a cell for a screen reader.
    pub fn read_touches(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        reach: Rect,
        input: &HeldInput,
        describe: impl Fn(Cell) -> String,
    ) -> Vec<Touch> {
        add_widgets(ui, grid, reach, describe);
        let mut touches = self.run_queued_commands(grid);
        let cell_at = |position| grid.cell_at(position);
        for mut touch in self.pointer.read_touches(ui, reach, input.is_blocked, cell_at) {
            if let Touch::Press { at, .. } = &mut touch {
                *at = grid.size.area().clamp(*at);
                self.cursor = None;
            }
            touches.push(touch);
        }
        touches
    }

    /// Moves the cursor as the queued commands say, and returns the clicks that they make with it.
    fn run_queued_commands(&mut self, grid: BoardGrid) -> Vec<Touch> {
        let area = grid.size.area();
        self.cursor = self.cursor.map(|cursor| area.clamp(cursor));
        let mut touches = Vec::new();
        for command in self.queued.drain(..) {
            let was_shown = self.cursor.is_some();
            let cursor = self.cursor.get_or_insert(first_cursor(grid));
            match command {
                Command::Cursor(direction) | Command::Player(_, Control::Move(direction)) => {
                    let on_screen = grid.orient(*cursor).step(direction);
                    *cursor = grid.orient(area.clamp(on_screen));
                }
                // The key that brings the cursor up does not also click with it.
                _ if !was_shown => {}
                _ => {
                    let secondary = command == Command::ApplySecondary;
                    touches.push(Touch::Press { at: *cursor, secondary });
                    touches.push(Touch::Release(*cursor));
                }
            }
        }
        touches
    }

    /// Returns the cursor's cell, or else the cell nearest to the pointer if that is in `reach`.
    pub fn pointed_cell(&self, ui: &Ui, grid: BoardGrid, reach: Rect) -> Option<Cell> {
        if self.cursor.is_some() {
            return self.cursor;
        }
        if !ui.rect_contains_pointer(reach) {
            return None;
        }
        let position = ui.pointer_hover_pos()?;
        Some(grid.size.area().clamp(grid.cell_at(position)))
    }

    /// Outlines the cursor's cell, if the cursor is shown.
    pub fn draw_cursor(&self, ui: &Ui, grid: BoardGrid) {
        if let Some(cell) = self.cursor {
            grid.draw_outline(ui.painter(), cell, colours(ui).accent);
        }
    }
}

/// Returns the cell where the cursor first appears: in the middle of the second row from the bottom
/// of the screen.
fn first_cursor(grid: BoardGrid) -> Cell {
    grid.orient(Cell::new(grid.size.width / 2, grid.size.height - 2))
}

/// Makes the board a widget that takes the pointer, and each of its cells one that has a name.
fn add_widgets(ui: &Ui, grid: BoardGrid, reach: Rect, describe: impl Fn(Cell) -> String) {
    let board = ui.interact(reach, ui.make_persistent_id("board"), Sense::CLICK | Sense::DRAG);
    board.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("board-name")));
    for cell in grid.size.area().cells() {
        let square = ui.interact(grid.cell_rect(cell), board.id.with(cell), Sense::hover());
        square.widget_info(|| WidgetInfo::labeled(Role::Label, true, describe(cell)));
    }
}
