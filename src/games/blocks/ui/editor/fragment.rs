//! A *fragment*: a rectangle of the stack that has been copied, and its text on the clipboard.
//!
//! The *stack* is the filled cells of the well, and a *tile* is one of them. Cells count as in the
//! picture of the well, from its top left.

use crate::{
    engine::Game,
    formats::{FormatError, room_text::CopiedText, text::normalised},
    games::blocks::{
        files::stack_text::{read_cell, write_cell},
        rules::{Blocks, Position, Stack, Tile, VISIBLE_ROWS, WIDTH},
    },
    grid::{Area, Cell, Orientation, Size},
    language::Message,
};

/// The size of the part of the well that can be edited.
pub(super) const WELL: Size = Size::new(WIDTH, VISIBLE_ROWS);

/// A rectangle of cells, each with a tile or empty.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fragment {
    size: Size,
    /// The cells in reading order.
    cells: Vec<Option<Tile>>,
}

impl Fragment {
    /// Copies an area of a stack.
    pub fn of(stack: &Stack, area: Area) -> Self {
        let cells = area.cells().map(|cell| stack.get(Position::from_cell(cell))).collect();
        Self { size: area.size(), cells }
    }

    /// Returns a fragment with no tiles.
    pub fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.cell_count()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the fragment flipped or rotated, or `None` if it would then not fit in the well.
    pub fn transformed(&self, orientation: Orientation) -> Option<Self> {
        let mut turned = Self::empty(orientation.map_size(self.size));
        for (cell, &tile) in self.size.area().cells().zip(&self.cells) {
            turned.cells[turned.size.index(orientation.map_cell(cell, self.size))] = tile;
        }
        WELL.contains(turned.size.area().max).then_some(turned)
    }

    /// Returns the cell nearest to `wanted` for its top left corner that keeps it in the well.
    pub fn corner_near(&self, wanted: Cell) -> Cell {
        Area::spanning(Cell::default(), WELL.area().max - self.size.area().max).clamp(wanted)
    }

    /// Writes its cells over a stack's, with its top left corner on a cell. Returns how many tiles
    /// that removes or changes.
    pub fn put(&self, corner: Cell, stack: &mut Stack) -> usize {
        let mut replaced = 0;
        for (cell, &tile) in self.size.area().cells().zip(&self.cells) {
            let position = Position::from_cell(cell + corner);
            replaced += usize::from(stack.get(position).is_some_and(|old| Some(old) != tile));
            stack.set(position, tile);
        }
        replaced
    }

    /// Returns its rows, spelt as in a level's file.
    pub fn to_text(&self) -> String {
        let row = |cells: &[Option<Tile>]| -> String {
            cells.iter().copied().map(write_cell).chain(['\n']).collect()
        };
        self.cells.chunks(self.size.width as usize).map(row).collect()
    }

    /// Reads rows, which may be indented or still in a level file's quotes and commas. It comes
    /// with a warning if the text also has the things of a game with rooms.
    pub fn from_text(text: &str) -> Result<(Self, Option<Message>), FormatError> {
        let text = normalised(text);
        let copied = CopiedText::split(&text)?;
        let rows = rows_of(copied.rows)?;
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if width > WIDTH as usize {
            let cause = message!("blocks-paste-too-wide", width, most = WIDTH);
            return Err(FormatError::new(cause));
        }
        let mut fragment = Self::empty(Size::new(width as i32, rows.len() as i32));
        for (row, y) in rows.iter().zip(0..) {
            for (symbol, x) in row.chars().zip(0..).filter(|(symbol, _)| !symbol.is_whitespace()) {
                let index = fragment.size.index(Cell::new(x, y));
                fragment.cells[index] = read_cell(symbol).map_err(FormatError::new)?;
            }
        }
        Ok((fragment, copied.things(Blocks::ID, |_| Ok(())).err()))
    }
}

/// Returns the rows of a text without their quotes, their commas and the indent that they share.
/// There is at least one, and no more than the well has.
fn rows_of(text: &str) -> Result<Vec<&str>, FormatError> {
    let is_margin = |symbol: char| symbol.is_whitespace() || matches!(symbol, '"' | ',');
    let lines = text.trim_end_matches(is_margin).lines();
    let unquoted = lines.map(|line| {
        let line = line.trim_end_matches(is_margin);
        line.split_once('"')
            .filter(|(indent, _)| indent.trim().is_empty())
            .map_or(line, |(_, row)| row)
    });
    let rows: Vec<&str> =
        unquoted.skip_while(|row| row.is_empty()).take(VISIBLE_ROWS as usize + 1).collect();
    if rows.len() > VISIBLE_ROWS as usize {
        return Err(FormatError::new(message!("blocks-paste-too-tall", most = VISIBLE_ROWS)));
    }
    let filled = rows.iter().filter(|row| !row.is_empty());
    let indent = filled.map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min();
    let indent = indent.ok_or_else(|| FormatError::new(message!("blocks-paste-empty")))?;
    Ok(rows.iter().map(|row| row.get(indent..).unwrap_or_default()).collect())
}

#[cfg(test)]
mod tests {
    use super::Fragment;

    fn read(text: &str) -> Result<String, String> {
        let read = Fragment::from_text(text);
        read.map(|(fragment, _)| fragment.to_text()).map_err(|error| error.cause.text())
    }

    #[test]
    fn rows_are_read_as_people_copy_them() {
        for text in [".T\n#.", "\r\n   t\r\n  #  \r\n\r\n", "\".T\",\n        \"#.\",\n"] {
            assert_eq!(read(text).as_deref(), Ok(".T\n#.\n"), "{text:?}");
        }
    }

    #[test]
    fn rows_that_do_not_fit_in_the_well_are_refused() {
        assert_eq!(read(&"#".repeat(11)).unwrap_err(), "it is 11 cells wide, past the well's 10");
        assert_eq!(read(&"#\n".repeat(21)).unwrap_err(), "it has more rows than the well's 20");
    }

    #[test]
    fn a_stray_letter_is_named() {
        assert_eq!(read("#+").unwrap_err(), "`+` is not one of . # I O T S Z J L");
    }

    #[test]
    fn a_blank_text_is_refused() {
        assert_eq!(read(" \n\"\",").unwrap_err(), "it has no cells");
    }
}
