//! The tools that edit a room, for any game whose level has one.

mod furnishing;
mod paint;
mod placing;
mod repair;
mod resize;
mod room_editor;
mod selection;
mod split_warning;
mod toolbar;

pub(crate) use furnishing::{Furnished, FurnishedEditor};
pub(crate) use room_editor::RoomEditor;
pub(crate) use toolbar::{tool_options, toolbar};

pub(crate) use super::input::tool::Tool;
use super::input::{
    commands::Command,
    tool::{LARGEST_BRUSH, Toolbox},
};
use crate::{
    engine::Pack,
    grid::{Cell, Orientation, Resize, Room},
};

/// A level that is a room with things standing in it.
pub(crate) trait GridLevel: Pack {
    fn room(&self) -> &Room;

    fn room_mut(&mut self) -> &mut Room;

    /// Moves and turns the things for which `place` gives a cell.
    fn carry(&mut self, place: impl Fn(Cell) -> Option<Cell>, turn: Orientation);

    fn turn(&mut self, turn: Orientation);

    fn resize(&mut self, resize: Resize);

    /// The names of the things that a resize would cut away.
    fn things_lost_by(&self, resize: Resize) -> Vec<String>;
}

/// Returns whether a command is one that every editor of a room has.
pub(crate) fn offers(command: Command) -> bool {
    match command {
        Command::Tool(tool) => tool.paints() || tool.selects(),
        Command::Brush(_)
        | Command::Filled
        | Command::Symmetry(_)
        | Command::NextSymmetry
        | Command::Cut
        | Command::Copy
        | Command::Paste
        | Command::SelectAll
        | Command::Delete
        | Command::Cancel
        | Command::Turn(_)
        | Command::TurnLevel(_)
        | Command::Resize
        | Command::OpenWalls
        | Command::FillPockets
        | Command::Cursor(_)
        | Command::CursorJump(_)
        | Command::CursorDraw(_)
        | Command::Apply
        | Command::ApplyOther
        | Command::Zoom(_)
        | Command::Fit
        | Command::Grid
        | Command::Minimap => true,
        _ => false,
    }
}
