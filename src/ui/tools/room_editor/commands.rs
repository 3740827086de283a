//! The commands that act on a room, its selection and its cell cursor.
//!
//! The cell cursor is a highlighted cell that the keys move and click with, in place of the
//! pointer. A tool with two ends is one that is dragged from one cell to another, such as the line.
//! A *piece* is a copy of some cells and the things on them.

use egui::Context;

use super::editor::RoomEditor;
use crate::{
    engine::History,
    formats::room_text::Clip,
    grid::{Cell, Direction, Size},
    ui::{
        context::{Messages, Workspace},
        input::{commands::Command, tool::Tool},
        tools::{level::RoomLevel, repair::Repair, selection::Piece},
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
            Command::FillPockets => Repair::fill_pockets(history),
            Command::SelectAll => {
                toolbox.tool = Tool::Select;
                self.select_tool.select_all(history.level());
            }
            Command::Copy => self.copy(ctx, workspace),
            Command::Cut => {
                self.copy(ctx, workspace);
                self.select_tool.cut(history);
            }
            Command::Delete => self.select_tool.delete(history),
            Command::Reorient(orientation) if self.has_selection() => {
                self.select_tool.transform(orientation, history);
            }
            Command::Reorient(orientation) | Command::ReorientLevel(orientation) => {
                let step_name = Command::ReorientLevel(orientation).label();
                history.edit(step_name, |level| level.transform(orientation));
                messages.inform(step_name);
            }
            Command::Cursor(direction) => self.move_by_keys(direction, 1, history),
            Command::CursorJump(direction) => self.move_by_keys(direction, JUMP_CELLS, history),
            Command::CursorDraw(direction) => self.drag_cursor(direction, toolbox.tool, room),
            Command::Apply => self.click_at_cursor(false, toolbox.tool, room),
            Command::ApplySecondary => self.click_at_cursor(true, toolbox.tool, room),
            _ => {}
        }
    }

    /// Puts the selection on the clipboard, if there is one. Other programs get only its cells.
    fn copy(&self, ctx: &Context, workspace: &mut Workspace) {
        if let Some(piece) = self.select_tool.to_piece() {
            workspace.clipboard.copy(ctx, piece.cells.to_text(), piece);
        }
    }

    /// Pastes the clipboard's text as a selection, or warns that it is not a room. The text of the
    /// last copy brings that copy's things with it.
    pub fn paste(
        &mut self,
        text: &str,
        history: &mut History<L>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        let piece = match workspace.clipboard.value_for::<Piece<L>>(text) {
            Some(copied) => Ok(copied.clone()),
            None => Clip::from_text(text).map(|cells| Piece { cells, things: Default::default() }),
        };
        match piece {
            Ok(piece) => {
                self.put_down(piece, self.canvas.pointed_cell(), "Paste", history, messages);
                self.canvas.hide_cursor();
                workspace.toolbox.tool = Tool::Select;
            }
            Err(error) => messages.warn(format!("The clipboard is not a room: {error}")),
        }
    }

    /// Puts a piece in the level as an undo step called `step_name`. It tells the user if the room
    /// had to grow, or if some of the piece's things could not be added as they were.
    ///
    /// `corner` is the wanted cell for the piece's top left corner, or `None` to put the piece in
    /// the middle. The piece stays selected if the selected tool is one that selects.
    pub fn put_down(
        &mut self,
        piece: Piece<L>,
        corner: Option<Cell>,
        step_name: &str,
        history: &mut History<L>,
        messages: &mut Messages,
    ) {
        let old_size = history.level().room().size();
        messages.notice = self.select_tool.paste(piece, corner, step_name, history);
        let new_size = history.level().room().size();
        if new_size == old_size {
            return;
        }
        let growth = format!("The room grew to {new_size} to hold what was pasted");
        match &mut messages.notice {
            Some(notice) => notice.text += &format!(" · {growth}"),
            None => messages.inform(growth),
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
