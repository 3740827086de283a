//! Reading of a table's rows as a room.
//!
//! `choices` are the user's answers about how to read the file, and `vocabulary` is the game's
//! types of object.

use super::{
    cell::{self, NO_TILE, cells_of},
    row::{self, Row},
};
use crate::{
    formats::{
        FormatError,
        import::{
            Choices,
            legend::{Grid, Meaning, room_size},
            symbols::infer_opposite,
        },
        sketch::{Sketch, Vocabulary},
        text::{FieldSplitter, Fields, Line, require_equal_widths},
    },
    grid::{Cell, Mask, Room, Size},
    language::Message,
};

/// The way in which a table marks its floor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Convention {
    /// The floor is `-1` and every other number is a tile, as Tiled exports it.
    Tiled,
    /// The floor has a value of its own, such as `0`, `.` or `floor`.
    MarkedFloor,
    /// The floor is empty cells.
    EmptyFloor,
    /// The floor is empty cells, some of them between cells of `0`. That is the only value, so here
    /// it does not stand for the floor.
    ZerosAndGaps,
}

impl Convention {
    /// Returns the convention that a table's cells follow.
    fn detect(rows: &[Row<'_>], vocabulary: Vocabulary) -> Self {
        let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
        // The test of length saves looking up numbers and symbols: `free` is the shortest word
        // for floor.
        let marks_floor = |cell: &str| {
            matches!(cell, "0" | "." | "_")
                || (cell.len() > 3 && Meaning::of_name(cell, vocabulary) == Meaning::Free)
        };
        if cells().any(|cell| cell == NO_TILE) {
            Self::Tiled
        } else if cells().all(|cell| matches!(cell, "0" | "")) && rows.iter().any(Row::has_gap) {
            Self::ZerosAndGaps
        } else if cells().any(marks_floor) {
            Self::MarkedFloor
        } else {
            Self::EmptyFloor
        }
    }

    /// Returns what a cell stands for under this convention.
    fn meaning(self, text: &str, vocabulary: Vocabulary) -> Meaning {
        let numbers_are_tiles = matches!(self, Self::Tiled | Self::ZerosAndGaps);
        if numbers_are_tiles && text != NO_TILE && text.parse::<i64>().is_ok() {
            Meaning::Unknown
        } else {
            cell::meaning(text, vocabulary)
        }
    }
}

/// Reads lines as a table with `separator` between its cells.
pub(crate) fn read(
    lines: &[Line<'_>],
    separator: u8,
    choices: &Choices,
    vocabulary: Vocabulary,
) -> Result<Sketch, FormatError> {
    let mut splitter = FieldSplitter::default();
    let fields: Vec<Fields<'_>> =
        lines.iter().map(|line| splitter.split(line.text, separator)).collect();
    let cells: Vec<Vec<&str>> = fields.iter().map(|fields| cells_of(fields, separator)).collect();
    let mut rows: Vec<Row<'_>> =
        lines.iter().zip(&cells).map(|(&line, cells)| Row { line, cells }).collect();

    let mut notices = Vec::new();
    row::remove_prose(&mut rows, &mut notices, vocabulary);
    row::remove_row_labels(&mut rows, &mut notices);
    let convention = Convention::detect(&rows, vocabulary);
    let rows = match convention {
        Convention::Tiled | Convention::MarkedFloor => crop_to_full_rectangle(&rows)?,
        Convention::EmptyFloor | Convention::ZerosAndGaps => crop_if_walled(rows, &mut notices),
    };

    let describe = |text| (cell::name(text), convention.meaning(text, vocabulary));
    let grid = Grid::new(size_of_room(&rows)?, |cell| text_at(&rows, cell), describe);
    if convention == Convention::Tiled {
        grid.into_sketch(choices, notices, Grid::take_tiles_as_walls)
    } else {
        grid.into_sketch(choices, notices, infer_opposite)
    }
}

/// Returns the size of the room that the rows make, or refuses one that is empty or too large.
fn size_of_room(rows: &[Row<'_>]) -> Result<Size, FormatError> {
    room_size(row::width(rows), rows.len())
}

/// Returns the text of a cell, which is empty beyond the end of a short row.
fn text_at<'a>(rows: &[Row<'a>], cell: Cell) -> &'a str {
    rows[cell.y as usize].cells.get(cell.x as usize).copied().unwrap_or_default()
}

/// Returns the number of columns at the left that are empty in every row.
fn left_margin(rows: &[Row<'_>]) -> usize {
    rows.iter().filter_map(Row::first_filled).min().unwrap_or(0)
}

/// Returns the rows that are not blank, without the left margin and their trailing empty cells.
fn crop<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let left = left_margin(rows);
    let crop_row = |row: &Row<'a>| {
        let right = row.last_filled()?;
        Some(Row { line: row.line, cells: &row.cells[left..=right] })
    };
    rows.iter().filter_map(crop_row).collect()
}

/// Crops a table whose floor is marked, and refuses it unless every cell that is left is filled.
fn crop_to_full_rectangle<'a>(rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, FormatError> {
    let cropped = crop(rows);
    // A room that is too large is refused before its rows are compared.
    size_of_room(&cropped)?;
    require_equal_widths(cropped.iter().map(|row| (row.line, row.cells.len())))?;
    for row in &cropped {
        if let Some(gap) = row.cells.iter().position(|cell| cell.is_empty()) {
            let column = left_margin(rows) + gap + 1;
            return Err(row.line.error(message!("import-empty-cell", column = column.to_string())));
        }
    }
    Ok(cropped)
}

/// Crops a table whose floor is empty cells, if a wall goes round what is left.
fn crop_if_walled<'a>(rows: Vec<Row<'a>>, notices: &mut Vec<Message>) -> Vec<Row<'a>> {
    let cropped = crop(&rows);
    if let Ok(size) = size_of_room(&cropped) {
        let floor = Mask::from_fn(size, |cell| text_at(&cropped, cell).is_empty());
        if Room::new(floor).has_outer_wall() {
            return cropped;
        }
    }
    if row::width(&cropped) != row::width(&rows) || cropped.len() != rows.len() {
        notices.push(message!("import-empty-margins"));
    }
    rows
}
