//! Rooms as rows of `#` and `.`, in level files and on the clipboard.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor},
};

use super::FormatError;
use crate::{
    engine::wording::{counted, excerpt},
    grid::{Cell, MAX_SIDE, Mask, Room, Size, Tile},
};

/// Returns the message about something that is larger than a room may be.
pub(crate) fn past_limit(what: &str) -> String {
    format!("{what}, past the limit of {MAX_SIDE} × {MAX_SIDE} cells")
}

/// Returns whether a letter stands for one of these tiles.
fn is_among(tiles: &[Tile], letter: char) -> bool {
    tiles.iter().any(|tile| tile.letter() == letter)
}

/// Checks one row against those before it.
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
    let cells = counted(row.len(), "cell");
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

/// A level file's list of rows.
pub(crate) struct RoomField(pub Room);

/// A level file's list of rows, which may have pavements and parks.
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
        let mut room = room_of(&rows).outdoors();
        for tile in [Tile::Pavement, Tile::Park] {
            room.paint(
                cells_lettered(&rows, |letter| char::from(letter) == tile.letter()).runs(),
                tile,
            );
        }
        Ok(Self(room))
    }
}

/// Part of a room, in any shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clip {
    /// The cells that belong to it.
    pub shape: Mask,
    /// Those of them that are not plain floor.
    pub tiles: Vec<(Tile, Mask)>,
}

impl Clip {
    pub fn of(room: &Room, cells: &Mask) -> Self {
        let grounds =
            room.grounds().iter().map(|(tile, ground)| (*tile, cells.intersection(ground)));
        Self {
            shape: cells.clone(),
            tiles: grounds.chain([(Tile::Wall, cells.without(room.floor()))]).collect(),
        }
    }

    /// Returns the clip with the same change made to its shape and to each tile's cells.
    pub fn with_each(&self, change: impl Fn(&Mask) -> Mask) -> Self {
        let tiles = self.tiles.iter().map(|(tile, cells)| (*tile, change(cells))).collect();
        Self { shape: change(&self.shape), tiles }
    }

    /// Writes the clip as rows, with spaces for the cells outside its shape.
    pub fn to_text(&self) -> String {
        let Size { width, height } = self.shape.size();
        let letter = |cell| match self.tiles.iter().find(|(_, cells)| cells.contains(cell)) {
            Some((tile, _)) => tile.letter(),
            None if self.shape.contains(cell) => '.',
            None => ' ',
        };
        let row = |y| (0..width).map(|x| letter(Cell::new(x, y))).collect::<String>();
        (0..height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    /// Reads a clip. Its rows may be indented, or still in a level file's quotes and commas.
    pub fn from_text(text: &str) -> Result<Self, FormatError> {
        let text = super::text::normalised(text);
        let is_margin = |letter: char| letter.is_whitespace() || matches!(letter, '"' | ',');
        let first = text.lines().take_while(|line| line.chars().all(is_margin)).count();
        let lines = text.trim_end_matches(is_margin).lines().skip(first);
        let mut rows: Vec<Vec<u8>> = Vec::new();
        for (y, line) in lines.enumerate() {
            let line = line.trim_end_matches(is_margin);
            let stray = line
                .chars()
                .enumerate()
                .find(|&(_, c)| !is_margin(c) && !is_among(Tile::OUTDOORS, c));
            if let Some((x, letter)) = stray {
                let cause = format!("`{}` is not `#` or `.`", excerpt(&letter.to_string(), 1));
                return Err(FormatError::at((first + y + 1, x + 1), cause));
            }
            if y == MAX_SIDE as usize || line.len() > 2 * MAX_SIDE as usize {
                return Err(FormatError::new(past_limit("the text is too large")));
            }
            let mut cells: Vec<u8> =
                line.chars().map(|c| if is_margin(c) { b' ' } else { c as u8 }).collect();
            // A selection in a text editor often starts after the first row's indent.
            if let Some(quote) = line.chars().position(|letter| letter == '"') {
                cells.drain(..=quote);
            }
            rows.push(cells);
        }
        let size =
            Size::new(rows.iter().map(Vec::len).max().unwrap_or(0) as i32, rows.len() as i32);
        let letter =
            |cell: Cell| rows[cell.y as usize].get(cell.x as usize).copied().unwrap_or(b' ');
        let shape = Mask::from_fn(size, |cell| letter(cell) != b' ');
        let bounds = shape
            .bounds()
            .ok_or_else(|| FormatError::new("there are no `#` or `.` cells in it"))?;
        if bounds.size().width > MAX_SIDE {
            return Err(FormatError::new(past_limit("the text is too large")));
        }
        let tiles = [Tile::Wall, Tile::Pavement, Tile::Park].map(|tile| {
            (tile, Mask::from_fn(size, |cell| char::from(letter(cell)) == tile.letter()))
        });
        let tiles = tiles.into_iter().filter(|(_, cells)| !cells.is_empty()).collect();
        Ok(Self { shape, tiles }.with_each(|mask| mask.cropped(bounds)))
    }
}

#[cfg(test)]
mod tests {
    use super::Clip;

    #[test]
    fn a_clip_is_read_from_text_as_people_copy_it() {
        for text in ["#.\n.#", "\r\n  #.\r\n  .#  \r\n\r\n", "\"#.\",\n        \".#\",\n"] {
            assert_eq!(Clip::from_text(text).unwrap().to_text(), "#.\n.#\n", "{text:?}");
        }
        assert_eq!(Clip::from_text(" #\n#.#\n\n#\n").unwrap().to_text(), " #\n#.#\n\n#\n");
        assert_eq!(
            Clip::from_text("\n#.\n#x").unwrap_err().to_string(),
            "3:2: `x` is not `#` or `.`"
        );
        assert!(Clip::from_text(&"#".repeat(1025)).unwrap_err().cause.contains("1024 × 1024"));
        assert!(Clip::from_text(" \n").is_err());
    }
}
