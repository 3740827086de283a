//! Small maps in Tiled's XML, of 5 × 4 cells of 16 pixels, for other tests to read.

use super::*;

/// A wall round the edge of the room.
pub const RING: &str = "##### #...# #...# #####";
/// A tile on every cell.
pub const FULL: &str = "11111 11111 11111 11111";

/// Returns the bytes of one of the small files that each stand for a kind of real one.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Returns a map that holds some elements.
pub fn map(elements: &[&str]) -> String {
    let elements = elements.concat();
    format!(r#"<map width="5" height="4" tilewidth="16" tileheight="16">{elements}</map>"#)
}

/// Returns a tileset whose first tile is number 1.
pub fn tileset(tiles: &str) -> String {
    format!(r#"<tileset firstgid="1" tilewidth="16" tileheight="16">{tiles}</tileset>"#)
}

/// Returns a layer of tiles. In its rows, a digit is a tile's number, `#` is 1 and `.` is none.
pub fn tiles(name: &str, rows: &str) -> String {
    let digits = rows.replace('#', "1").replace('.', "0").replace(' ', "");
    let data = digits.chars().map(String::from).collect::<Vec<_>>().join(",");
    format!(
        r#"<layer name="{name}" width="5" height="4"><data encoding="csv">{data}</data></layer>"#
    )
}

/// Returns a layer of objects.
pub fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

/// Returns an object that covers one cell, with some more attributes.
pub fn square(x: i32, y: i32, attributes: &str) -> String {
    format!(r#"<object x="{}" y="{}" width="16" height="16" {attributes}/>"#, x * 16, y * 16)
}

/// Returns an element with some more attributes.
pub fn with(attributes: &str, element: &str) -> String {
    element.replacen(' ', &format!(" {attributes} "), 1)
}

/// Returns an element that is hidden.
pub fn hidden(element: &str) -> String {
    with(r#"visible="0""#, element)
}

/// Returns a list of one property.
pub fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// Reads a map with `--layer` given once for each answer.
pub fn read_layers(map: &str, answers: &[&str]) -> Result<Imported, String> {
    let layers = answers.iter().map(|&answer| answer.into()).collect();
    read_with(map.as_bytes(), &Choices { layers, ..Choices::default() }, &[])
}

/// Returns the room of [`read_layers`].
#[track_caller]
pub fn rows_of_layers(map: &str, answers: &[&str]) -> String {
    rows(&read_layers(map, answers).unwrap().level)
}

/// Asserts that a file is read as a room, with nothing chosen.
#[track_caller]
pub fn assert_room(bytes: impl AsRef<[u8]>, room: &str) {
    assert_eq!(read_rows(bytes).as_deref(), Ok(room));
}
