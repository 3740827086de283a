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

pub(crate) use super::toolbox::Tool;
use super::toolbox::{LARGEST_BRUSH, Toolbox};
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
