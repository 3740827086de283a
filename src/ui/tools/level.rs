//! The traits through which the shared tools edit any game's level: its room, and the things that
//! stand in it.

use crate::{
    engine::Undoable,
    grid::{Cell, Mask, Orientation, Resize, Room},
    ui::context::Notice,
};

/// Things that have been copied out of a level of type `L`, each with its cell.
pub(crate) trait CopiedThings<L>: Clone + Default + 'static {
    /// Copies the things that stand on some cells.
    fn on(level: &L, cells: &Mask) -> Self;

    /// Removes from a level the things that [`Self::on`] copies.
    fn remove_from(level: &mut L, cells: &Mask);

    /// Returns the things, each on the cell that `destination` gives for its own and turned by
    /// `orientation`.
    fn moved(&self, destination: impl Fn(Cell) -> Cell, orientation: Orientation) -> Self;

    /// Adds the things to a level. Returns a notice if some could not be added as they are.
    fn add_to(&self, level: &mut L) -> Option<Notice>;
}

/// The [`CopiedThings`] of a game whose clipboard holds only cells, and so no things.
#[derive(Clone, Default)]
pub(crate) struct NoThings;

impl<L> CopiedThings<L> for NoThings {
    fn on(_level: &L, _cells: &Mask) -> Self {
        Self
    }

    fn remove_from(_level: &mut L, _cells: &Mask) {}

    fn moved(&self, _destination: impl Fn(Cell) -> Cell, _orientation: Orientation) -> Self {
        Self
    }

    fn add_to(&self, _level: &mut L) -> Option<Notice> {
        None
    }
}

/// A level that is a room with things standing in it.
pub(crate) trait RoomLevel: Undoable + 'static {
    /// What a cut or a copy takes along with the cells.
    type Copied: CopiedThings<Self>;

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
