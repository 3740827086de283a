//! The traits through which the shared tools edit any game's level: its room, and the things that
//! stand in it.

use crate::{
    engine::Undoable,
    formats::{FileText, FormatError, file_text::Fields},
    grid::{Cell, Mask, Orientation, Resize, Room},
    language::Message,
    ui::context::Notice,
};

/// Things that have been copied out of a level of type `L`, each with its cell.
pub(crate) trait CopiedThings<L>: Clone + Default + 'static {
    /// The id of the game that they belong to.
    const GAME: &'static str;

    /// Copies the things that stand on some cells.
    fn on(level: &L, cells: &Mask) -> Self;

    /// Removes from a level the things that [`Self::on`] copies.
    fn remove_from(level: &mut L, cells: &Mask);

    /// Returns the cell of each thing.
    fn cells(&self) -> Vec<Cell>;

    /// Returns the things, each on the cell that `destination` gives for its own and turned by
    /// `orientation`.
    fn moved(&self, destination: impl Fn(Cell) -> Cell, orientation: Orientation) -> Self;

    /// Adds the things to a level, in which their piece covers some cells. Returns a notice about
    /// whatever had to be changed or left out.
    fn add_to(&self, level: &mut L, covered: &Mask) -> Vec<Notice>;

    /// Adds the things to the text for the system's clipboard.
    fn write(&self, fields: &mut Fields);

    /// Reads what [`Self::write`] has written.
    fn read(text: &FileText<'_>) -> Result<Self, FormatError>;
}

/// A level that is a room with things standing in it.
pub(crate) trait RoomLevel: Undoable + 'static {
    /// What a cut or a copy takes along with the cells.
    type Copied: CopiedThings<Self>;

    fn room(&self) -> &Room;

    fn room_mut(&mut self) -> &mut Room;

    /// Moves each thing to the cell that `destination` gives for its own, and turns it by
    /// `orientation`. A thing for which it gives `None` is left alone.
    ///
    /// `covered` is the cells that their piece now lies on. Returns a notice about any thing that
    /// is lost or leaves the room.
    fn move_things(
        &mut self,
        destination: impl Fn(Cell) -> Option<Cell>,
        orientation: Orientation,
        covered: &Mask,
    ) -> Vec<Notice>;

    /// Flips or rotates the whole level.
    fn transform(&mut self, orientation: Orientation);

    /// Resizes the room, and removes the things that are left outside it.
    fn resize(&mut self, resize: Resize);

    /// Returns the names of the things that a resize would cut away.
    fn things_lost_by(&self, resize: Resize) -> Vec<Message>;
}
