//! Reads a room from the list of rows in a level file, in which `#` is a wall and `.` is floor.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor},
};

use crate::{
    engine::wording::{excerpt, pluralise},
    grid::{MAX_SIDE, Mask, Room, Size, Tile},
};

/// Returns the message about something that is larger than a room may be.
pub(crate) fn past_limit(what: &str) -> String {
    format!("{what}, past the limit of {MAX_SIDE} × {MAX_SIDE} cells")
}

/// Returns whether a letter stands for one of these tiles.
pub(super) fn is_among(tiles: &[Tile], letter: char) -> bool {
    tiles.iter().any(|tile| tile.symbol() == letter)
}

/// Checks one row against those before it. `tiles` are those that it may hold.
fn check_row(tiles: &[Tile], row: &str, before: &[String]) -> Result<(), String> {
    let y = before.len();
    if y == MAX_SIDE as usize {
        return Err(past_limit(&format!("the room has more than {MAX_SIDE} rows")));
    }
    let stray = row
        .chars()
        .take(MAX_SIDE as usize)
        .enumerate()
        .find(|&(_, letter)| !is_among(tiles, letter));
    if let Some((x, letter)) = stray {
        let letter = excerpt(&letter.to_string(), 1);
        let allowed = if tiles == Tile::INDOORS {
            "room has only `#` and `.`"
        } else {
            "city has only `#`, `.`, `+` and `*`"
        };
        return Err(format!("cell ({x}, {y}) is `{letter}`; a {allowed}"));
    }
    let cells = pluralise(row.len(), "cell");
    match before.first() {
        _ if row.len() > MAX_SIDE as usize => Err(past_limit(&format!("a row has {cells}"))),
        None if row.is_empty() => Err("a row needs at least one cell".into()),
        Some(first) if first.len() != row.len() => {
            Err(format!("this row has {cells}, but the first row has {}", first.len()))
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
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
        let mut rows = Vec::new();
        while let Some(row) = list.next_element::<String>()? {
            check_row(self.0, &row, &rows).map_err(serde::de::Error::custom)?;
            rows.push(row);
        }
        if rows.is_empty() {
            return Err(serde::de::Error::custom("the room has no rows"));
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
