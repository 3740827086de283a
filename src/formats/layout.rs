//! Reads and writes a level file's `room` and `things`: its walls, and what is placed on its cells.

use std::collections::BTreeSet;

use super::{
    FileText, FormatError,
    file_text::{Fields, quoted},
};
use crate::grid::{Cell, Layout, Room};

/// Makes a layout, which is a room with things on its cells, from a file's `room` and its `things`,
/// each of which is `(x, y, thing)`. Every thing must be inside the room, and alone in its cell.
/// `text` is the file, in which errors are placed.
pub(crate) fn read<T: Clone>(
    text: &FileText<'_>,
    room: Room,
    things: Vec<(i32, i32, T)>,
) -> Result<Layout<T>, FormatError> {
    let mut taken = BTreeSet::new();
    let mut placed = Vec::with_capacity(things.len());
    for (x, y, thing) in things {
        let cell = Cell::new(x, y);
        if !room.size().contains(cell) {
            return Err(
                text.error_at("things", message!("files-thing-outside", cell = cell.to_string()))
            );
        }
        if !taken.insert((x, y)) {
            return Err(text
                .error_at("things", message!("files-things-share-cell", cell = cell.to_string())));
        }
        placed.push((cell, thing));
    }
    Ok(Layout::new(room, placed))
}

/// Adds a layout to a level file as `room` and `things`. `spell` writes one thing as RON.
pub(crate) fn write<T: Clone>(
    fields: &mut Fields,
    layout: &Layout<T>,
    spell: impl Fn(&T) -> String,
) {
    fields.list("room", layout.room.rows().map(|row| quoted(&row)));
    let line = |(Cell { x, y }, thing): &(Cell, T)| format!("({x}, {y}, {})", spell(thing));
    fields.list("things", layout.things().iter().map(line));
}
