//! Exports only the walls and floor of a room: as a table, as text or as a picture.

use crate::{
    formats::FormatError,
    grid::Room,
    picture::{CELL_SIZE_KEY, encode_png},
};

/// Writes a room as rows of 1 for a wall and 0 for a free cell. There are only digits, so that a
/// spreadsheet finds nothing to run.
pub(super) fn table(room: &Room, separator: &str) -> String {
    let digit = |cell| if cell == '#' { "1" } else { "0" };
    room.rows()
        .map(|row| row.chars().map(digit).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}

/// Writes a room as rows of `#` and `.`.
pub(super) fn text(room: &Room) -> String {
    room.rows().map(|row| row + "\n").collect()
}

/// Writes a room as a PNG file with one pixel for each cell, black for a wall. The file states that
/// scale, so that it is read back as the same room.
pub(super) fn png(room: &Room) -> Result<Vec<u8>, FormatError> {
    let size = room.size();
    let shade = |cell| if room.is_free(cell) { u8::MAX } else { 0 };
    let shades: Vec<u8> = size.area().cells().map(shade).collect();
    let pixels = [size.width as u32, size.height as u32];
    Ok(encode_png(pixels, png::ColorType::Grayscale, &shades, &[(CELL_SIZE_KEY, "1")])?)
}
