//! A *piece*: a copy of part of a level, as the selection and the clipboard hold it.

use crate::{
    formats::room_text::Clip,
    grid::{Area, Cell, Mask, Orientation, Size},
    ui::tools::level::{CopiedThings, RoomLevel},
};

/// Some cells of a level and the things on them, both measured from the cells' top left corner.
#[derive(Clone)]
pub(crate) struct Piece<L: RoomLevel> {
    pub cells: Clip,
    pub things: L::Copied,
}

impl<L: RoomLevel> Piece<L> {
    /// Copies some cells of a level, with their things. `bounds` is the area round those cells.
    pub(super) fn of(level: &L, cells: &Mask, bounds: Area) -> Self {
        let things = L::Copied::on(level, cells);
        Self {
            cells: Clip::of(level.room(), cells).with_each(|mask| mask.cropped(bounds)),
            things: things.moved(|cell| cell - bounds.min, Orientation::IDENTITY),
        }
    }

    pub fn size(&self) -> Size {
        self.cells.shape.size()
    }

    /// Returns the piece flipped or rotated, with its things.
    pub fn transformed(&self, orientation: Orientation) -> Self {
        Self {
            cells: self.cells.with_each(|mask| mask.transformed(orientation)),
            things: self.things.moved(|cell| orientation.map_cell(cell, self.size()), orientation),
        }
    }

    /// Returns where its top left corner goes in a room: as near to `wanted` as keeps the piece
    /// inside, or for `None` so that the piece is in the middle.
    pub fn corner_in(&self, room: Size, wanted: Option<Cell>) -> Cell {
        let spare = room.area().max - self.size().area().max;
        let furthest = Cell::new(spare.x.max(0), spare.y.max(0));
        let middle = Cell::new(furthest.x / 2, furthest.y / 2);
        Area::spanning(Cell::default(), furthest).clamp(wanted.unwrap_or(middle))
    }
}
