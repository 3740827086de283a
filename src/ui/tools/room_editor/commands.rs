//! The commands that act on a room, its selection and its cell cursor.
//!
//! The cell cursor is a highlighted cell that the keys move and click with, in place of the
//! pointer. A tool with two ends is one that is dragged from one cell to another, such as the line.

use egui::Context;

use super::editor::RoomEditor;
use crate::{
    engine::History,
    grid::{Cell, Direction, Orientation, Size},
    ui::{
        context::{Messages, Notice, Workspace},
        input::{commands::Command, tool::Tool},
        tools::{level::RoomLevel, repair::Repair},
    },
};

/// The cells by which a jump moves the cursor or the selection.
const JUMP_CELLS: i32 = 8;

/// Returns whether a command is one that every editor of a room has.
pub(crate) fn offers(command: Command) -> bool {
    match command {
        Command::Tool(tool) => tool.paints() || tool.selects(),
        Command::ResizeBrush(_)
        | Command::FilledShapes
        | Command::Symmetry(_)
        | Command::NextSymmetry
        | Command::Cut
        | Command::Copy
        | Command::Paste
        | Command::DuplicateSelection
        | Command::SelectAll
        | Command::Delete
        | Command::Cancel
        | Command::Reorient(_)
        | Command::ReorientLevel(_)
        | Command::Resize
        | Command::OpenWalls
        | Command::FillPockets
        | Command::Cursor(_)
        | Command::CursorJump(_)
        | Command::CursorDraw(_)
        | Command::Apply
        | Command::ApplySecondary
        | Command::Zoom(_)
        | Command::Fit
        | Command::Grid
        | Command::Minimap => true,
        _ => false,
    }
}

impl<L: RoomLevel> RoomEditor<L> {
    /// Runs one of the room's commands, and ignores any other.
    pub fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        history: &mut History<L>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        let toolbox = &mut workspace.toolbox;
        let room = history.level().room().size();
        self.select_tool.clear_if_outdated(history.committed());
        match command {
            Command::Zoom(steps) => self.canvas.zoom(steps),
            Command::Fit => self.canvas.zoom_to_fit(),
            Command::Resize => self.resize_tool.open_dialog(room),
            Command::OpenWalls => self.repair.open_walls(history),
            Command::FillPockets => {
                messages.notice = Notice::joined(&Repair::fill_pockets(history));
            }
            Command::SelectAll => {
                toolbox.tool = Tool::Select;
                self.select_tool.select_all(history.level());
            }
            Command::Copy => self.copy(ctx, workspace),
            Command::Cut => {
                self.copy(ctx, workspace);
                self.select_tool.cut(history);
            }
            Command::DuplicateSelection => self.duplicate(history, messages),
            Command::Delete => messages.notice = Notice::joined(&self.select_tool.delete(history)),
            Command::Reorient(orientation) => self.reorient(orientation, history, messages),
            Command::ReorientLevel(orientation) => reorient_level(orientation, history, messages),
            Command::Cursor(direction) => self.move_by_keys(direction, 1, history),
            Command::CursorJump(direction) => self.move_by_keys(direction, JUMP_CELLS, history),
            Command::CursorDraw(direction) => self.drag_cursor(direction, toolbox.tool, room),
            Command::Apply => self.click_at_cursor(false, toolbox.tool, room),
            Command::ApplySecondary => self.click_at_cursor(true, toolbox.tool, room),
            _ => {}
        }
        self.report(messages);
    }

    /// Tells the user what the selection's last move has done to any things, if it has moved since
    /// the last call.
    pub fn report(&mut self, messages: &mut Messages) {
        if let Some(notices) = self.select_tool.take_report() {
            messages.notice = Notice::joined(&notices);
        }
    }

    /// Flips or rotates the selection, or the level if there is none.
    ///
    /// A selection of the whole room that would no longer fit in it turns the level too.
    fn reorient(
        &mut self,
        orientation: Orientation,
        history: &mut History<L>,
        messages: &mut Messages,
    ) {
        let room = history.level().room().size();
        match self.select_tool.cells().map(|cells| cells.count() == room.cell_count()) {
            None => reorient_level(orientation, history, messages),
            Some(true) if orientation.map_size(room) != room => {
                reorient_level(orientation, history, messages);
                self.select_tool.select_all(history.level());
            }
            Some(_) => self.select_tool.transform(orientation, history),
        }
    }

    /// Ends the selection, or hides the cursor if there is none.
    pub fn deselect(&mut self) {
        if self.has_selection() {
            self.select_tool.clear();
        } else {
            self.canvas.hide_cursor();
        }
    }

    /// Moves the selection, or the cursor if there is no selection or a gesture is under way.
    fn move_by_keys(&mut self, direction: Direction, cells: i32, history: &mut History<L>) {
        if self.has_selection() && !self.canvas.has_gesture() {
            self.select_tool.nudge(Cell::default().towards(direction, cells), history);
        } else {
            self.canvas.move_cursor(direction, cells, history.level().room().size());
        }
    }

    /// Clicks at the cursor. A tool with two ends stays pressed, until the next click releases it.
    ///
    /// `secondary` makes it a click of the right button.
    fn click_at_cursor(&mut self, secondary: bool, tool: Tool, room: Size) {
        self.canvas.toggle_press(secondary, room);
        let deletes = secondary && matches!(tool, Tool::Game(tool) if tool.places_and_aims);
        let stays_pressed = tool.has_two_ends() && !deletes;
        if self.canvas.has_gesture() && !stays_pressed {
            self.canvas.toggle_press(secondary, room);
        }
    }

    /// Drags from the cursor to the next cell. A tool with two ends stays pressed.
    fn drag_cursor(&mut self, direction: Direction, tool: Tool, room: Size) {
        let secondary = false;
        if !self.canvas.has_gesture() {
            self.canvas.toggle_press(secondary, room);
        }
        self.canvas.move_cursor(direction, 1, room);
        if self.canvas.has_gesture() && !tool.has_two_ends() {
            self.canvas.toggle_press(secondary, room);
        }
    }
}

/// Flips or rotates a whole level, as one undo step.
fn reorient_level<L: RoomLevel>(
    orientation: Orientation,
    history: &mut History<L>,
    messages: &mut Messages,
) {
    let step_name = Command::ReorientLevel(orientation).name();
    history.edit(&step_name, |level| level.transform(orientation));
    messages.inform(step_name);
}
