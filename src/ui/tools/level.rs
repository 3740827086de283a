//! What the room's tools need of a level.

use crate::{
    engine::Pack,
    grid::{Cell, Orientation, Resize, Room},
};

/// A level that is a room with things standing in it.
pub(crate) trait RoomLevel: Pack {
    fn room(&self) -> &Room;

    fn room_mut(&mut self) -> &mut Room;

    /// Moves each thing to the cell that `destination` gives for its own, and turns it by
    /// `orientation`. A thing for which it gives `None` is left alone.
    fn move_things(&mut self, destination: impl Fn(Cell) -> Option<Cell>, orientation: Orientation);

    /// Flips or rotates the whole level.
    fn transform(&mut self, orientation: Orientation);

    /// Resizes the room, and removes the things that are left outside it.
    fn resize(&mut self, resize: Resize);

    /// Returns the names of the things that a resize would cut away.
    fn things_lost_by(&self, resize: Resize) -> Vec<String>;
}
