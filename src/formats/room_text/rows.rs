//! Reads a room from the list of rows in a level file, in which `#` is a wall and `.` is floor.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor},
};

use crate::{
    engine::wording::excerpt,
    formats::error::to_serde,
    grid::{MAX_SIDE, Mask, Room, Size, Tile},
    language::Message,
};

/// Returns the message about something that is larger than a room may be.
pub(crate) fn past_limit(what: impl Into<Message>) -> Message {
    let what: Message = what.into();
    message!("files-stored-past-room-limit", what, size = Size::new(MAX_SIDE, MAX_SIDE).to_string())
}

/// Returns whether a letter stands for one of these tiles.
pub(super) fn is_among(tiles: &[Tile], letter: char) -> bool {
    tiles.iter().any(|tile| tile.symbol() == letter)
}

/// Checks one row against those before it. `tiles` are those that it may hold.
fn check_row(tiles: &[Tile], row: &str, before: &[String]) -> Result<(), Message> {
    let y = before.len();
    if y == MAX_SIDE as usize {
        return Err(past_limit(message!(
            "files-stored-too-many-rows",
            limit = MAX_SIDE.to_string()
        )));
    }
    let stray = row
        .chars()
        .take(MAX_SIDE as usize)
        .enumerate()
        .find(|&(_, letter)| !is_among(tiles, letter));
    if let Some((x, letter)) = stray {
        let letter = excerpt(&letter.to_string(), 1);
        let cell = format!("({x}, {y})");
        return Err(if tiles == Tile::INDOORS {
            message!("files-stored-stray-in-room", cell, letter)
        } else {
            message!("files-stored-stray-in-city", cell, letter)
        });
    }
    let cells = row.len();
    match before.first() {
        _ if row.len() > MAX_SIDE as usize => {
            Err(past_limit(message!("files-stored-long-row", cells)))
        }
        None if row.is_empty() => Err(message!("files-stored-empty-row")),
        Some(first) if first.len() != row.len() => {
            Err(message!("files-stored-uneven-row", cells, first = first.len().to_string()))
        }
        _ => Ok(()),
    }
}

/// Makes a room of rows that have passed [`check_row`]. There must be at least one.
fn room_of(rows: &[String]) -> Room {
    Room::new(cells_lettered(rows, |letter| letter != b'#'))
}

/// Returns the cells of some checked rows whose letters are wanted.
fn cells_lettered(rows: &[String], is_wanted: impl Fn(u8) -> bool) -> Mask {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Mask::from_fn(size, |cell| is_wanted(rows[cell.y as usize].as_bytes()[cell.x as usize]))
}

/// A room that serde reads from a level file's list of rows, with only walls and floor.
pub(crate) struct RoomField(pub Room);

/// An outdoor room that serde reads from a level file's list of rows. It may also have pavements
/// (`+`) and parks (`*`).
pub(crate) struct CityField(pub Room);

/// The reader of a list of rows that may hold these tiles.
struct Rows(&'static [Tile]);

impl<'de> Visitor<'de> for Rows {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(phrase!("files-stored-rows").english())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
        let mut rows = Vec::new();
        while let Some(row) = list.next_element::<String>()? {
            check_row(self.0, &row, &rows).map_err(to_serde)?;
            rows.push(row);
        }
        if rows.is_empty() {
            return Err(to_serde(message!("files-stored-no-rows")));
        }
        Ok(rows)
    }
}

impl<'de> Deserialize<'de> for RoomField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(room_of(&deserializer.deserialize_seq(Rows(Tile::INDOORS))?)))
    }
}

impl<'de> Deserialize<'de> for CityField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = deserializer.deserialize_seq(Rows(Tile::OUTDOORS))?;
        let mut room = room_of(&rows).into_outdoors();
        for tile in [Tile::Pavement, Tile::Park] {
            room.paint(
                cells_lettered(&rows, |letter| char::from(letter) == tile.symbol()).runs(),
                tile,
            );
        }
        Ok(Self(room))
    }
}
