//! Converts a *clip*, a copied part of a room, to and from the text on the clipboard.

use super::{past_limit, rows::is_among};
use crate::{
    engine::wording::excerpt,
    formats::{FormatError, text::normalised},
    grid::{Cell, MAX_SIDE, Mask, Room, Size, Tile},
};

/// Part of a room, in any shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clip {
    /// The cells that belong to it.
    pub shape: Mask,
    /// Each kind of tile other than plain floor, such as wall, with the clip's cells that hold it.
    pub tiles: Vec<(Tile, Mask)>,
}

impl Clip {
    /// Copies some cells of a room.
    pub fn of(room: &Room, cells: &Mask) -> Self {
        let grounds =
            room.surfaces().iter().map(|(tile, ground)| (*tile, cells.intersection(ground)));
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
            Some((tile, _)) => tile.symbol(),
            None if self.shape.contains(cell) => '.',
            None => ' ',
        };
        let row = |y| (0..width).map(|x| letter(Cell::new(x, y))).collect::<String>();
        (0..height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    /// Reads a clip. Its rows may be indented, or still in a level file's quotes and commas.
    pub fn from_text(text: &str) -> Result<Self, FormatError> {
        let rows = rows_of(text)?;
        let size =
            Size::new(rows.iter().map(Vec::len).max().unwrap_or(0) as i32, rows.len() as i32);
        let letter =
            |cell: Cell| rows[cell.y as usize].get(cell.x as usize).copied().unwrap_or(b' ');
        let shape = Mask::from_fn(size, |cell| letter(cell) != b' ');
        let bounds =
            shape.bounds().ok_or_else(|| FormatError::new(message!("files-paste-no-cells")))?;
        if bounds.size().width > MAX_SIDE {
            return Err(FormatError::new(past_limit(message!("files-paste-too-large"))));
        }
        let tiles = [Tile::Wall, Tile::Pavement, Tile::Park].map(|tile| {
            (tile, Mask::from_fn(size, |cell| char::from(letter(cell)) == tile.symbol()))
        });
        let tiles = tiles.into_iter().filter(|(_, cells)| !cells.is_empty()).collect();
        Ok(Self { shape, tiles }.with_each(|mask| mask.cropped(bounds)))
    }
}

/// Returns whether a letter may stand round a row: a space, a quote or a comma.
fn is_margin(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | ',')
}

/// Returns a text's rows as tiles' letters, with a space for each cell that is not in the clip.
fn rows_of(text: &str) -> Result<Vec<Vec<u8>>, FormatError> {
    let text = normalised(text);
    let blank_lines = text.lines().take_while(|line| line.chars().all(is_margin)).count();
    let lines = text.trim_end_matches(is_margin).lines().skip(blank_lines);
    let mut rows = Vec::new();
    for (y, line) in lines.enumerate() {
        let line = line.trim_end_matches(is_margin);
        let is_stray = |letter| !is_margin(letter) && !is_among(Tile::OUTDOORS, letter);
        if let Some((x, letter)) = line.chars().enumerate().find(|&(_, letter)| is_stray(letter)) {
            let cause =
                message!("files-paste-stray-letter", letter = excerpt(&letter.to_string(), 1));
            return Err(FormatError::at((blank_lines + y + 1, x + 1), cause));
        }
        if y == MAX_SIDE as usize || line.len() > 2 * MAX_SIDE as usize {
            return Err(FormatError::new(past_limit(message!("files-paste-too-large"))));
        }
        let to_cell = |letter| if is_margin(letter) { b' ' } else { letter as u8 };
        let mut cells: Vec<u8> = line.chars().map(to_cell).collect();
        // A selection in a text editor often starts after the first row's indent.
        if let Some(quote) = line.chars().position(|letter| letter == '"') {
            cells.drain(..=quote);
        }
        rows.push(cells);
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::Clip;

    #[test]
    fn a_clip_is_read_from_text_as_people_copy_it() {
        for text in ["#.\n.#", "\r\n  #.\r\n  .#  \r\n\r\n", "\"#.\",\n        \".#\",\n"] {
            assert_eq!(Clip::from_text(text).unwrap().to_text(), "#.\n.#\n", "{text:?}");
        }
    }

    #[test]
    fn a_clip_keeps_a_shape_that_is_no_rectangle() {
        assert_eq!(Clip::from_text(" #\n#.#\n\n#\n").unwrap().to_text(), " #\n#.#\n\n#\n");
    }

    #[test]
    fn a_stray_letter_is_named_with_its_place() {
        let error = Clip::from_text("\n#.\n#x").unwrap_err();
        assert_eq!(error.to_string(), "3:2: `x` is not `#` or `.`");
    }

    #[test]
    fn a_clip_past_the_limit_is_refused() {
        let cause = Clip::from_text(&"#".repeat(1025)).unwrap_err().cause;
        assert!(cause.contains("1024 × 1024"), "{cause}");
    }

    #[test]
    fn a_blank_text_is_refused() {
        assert!(Clip::from_text(" \n").is_err());
    }
}
