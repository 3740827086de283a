//! A level file's room, and the list of what is placed in it.

use super::{
    FileText, FormatError,
    file_text::{Fields, quoted},
};
use crate::grid::{Cell, Layout, Room};

pub(crate) fn read<T: Clone>(
    text: &FileText<'_>,
    room: Room,
    things: Vec<(i32, i32, T)>,
) -> Result<Layout<T>, FormatError> {
    let mut cells = std::collections::BTreeSet::new();
    for &(x, y, _) in &things {
        let cell = Cell::new(x, y);
        if !room.size().contains(cell) {
            return Err(text.error_at("things", format!("{cell} is outside the room")));
        } else if !cells.insert((x, y)) {
            return Err(text.error_at("things", format!("two things are in one cell, {cell}")));
        }
    }
    Ok(Layout::new(
        room,
        things.into_iter().map(|(x, y, thing)| (Cell::new(x, y), thing)).collect(),
    ))
}

pub(crate) fn write<T: Clone>(
    fields: &mut Fields,
    layout: &Layout<T>,
    spelt: impl Fn(&T) -> String,
) {
    fields.list("room", layout.room.rows().map(|row| quoted(&row)));
    let line = |(Cell { x, y }, thing): &(Cell, T)| format!("({x}, {y}, {})", spelt(thing));
    fields.list("things", layout.things().iter().map(line));
}
