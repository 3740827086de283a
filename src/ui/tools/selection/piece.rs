//! A *piece*: a copy of part of a level, as the selection and the clipboard hold it.

use crate::{
    formats::{
        FileText, FormatError,
        room_text::{Clip, CopiedText},
        text::normalised,
    },
    grid::{Area, Cell, Mask, Orientation, Size},
    ui::{
        context::Notice,
        tools::level::{CopiedThings, RoomLevel},
    },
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

    /// Returns the text for the system's clipboard: the rows of cells, and then any things.
    pub fn to_text(&self) -> String {
        let rows = self.cells.to_text();
        if self.things.cells().is_empty() {
            return rows;
        }
        CopiedText::write(&rows, L::Copied::GAME, |fields| self.things.write(fields))
    }

    /// Reads a text from the system's clipboard. If it has things that this level cannot take, the
    /// piece has only its cells, and comes with a warning.
    pub fn from_text(text: &str) -> Result<(Self, Option<Notice>), FormatError> {
        let text = normalised(text);
        let copied = CopiedText::split(&text)?;
        let cells = Clip::from_text(copied.rows)?;
        let read = |ron: &FileText<'_>| {
            let things = L::Copied::read(ron)?;
            match things.cells().into_iter().find(|&cell| !cells.shape.contains(cell)) {
                Some(stray) => {
                    Err(FormatError::new(message!("editing-stray-thing", cell = stray.to_string())))
                }
                None => Ok(things),
            }
        };
        Ok(match copied.things(L::Copied::GAME, read) {
            Ok(things) => (Self { cells, things: things.unwrap_or_default() }, None),
            Err(warning) => {
                (Self { cells, things: L::Copied::default() }, Some(Notice::warning(warning)))
            }
        })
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
        corner_inside(self.size(), room, wanted)
    }
}

/// Returns where the top left corner of something of a size goes in a room. See
/// [`Piece::corner_in`].
pub(super) fn corner_inside(size: Size, room: Size, wanted: Option<Cell>) -> Cell {
    let spare = room.area().max - size.area().max;
    let furthest = Cell::new(spare.x.max(0), spare.y.max(0));
    let middle = Cell::new(furthest.x / 2, furthest.y / 2);
    Area::spanning(Cell::default(), furthest).clamp(wanted.unwrap_or(middle))
}
