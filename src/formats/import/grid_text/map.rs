//! Reading of a map that is drawn with one character for each cell.
//!
//! `choices` are the user's answers about how to read the file, and `vocabulary` is the game's
//! types of object. *Prose* is the titles and notes round the map. A character is *unknown* if it
//! stands for no wall, floor or object.

use super::row::{MAX_PROSE_LINES, Row, rows_of, without_prose};
use crate::{
    formats::{
        FormatError,
        import::{
            Choices,
            legend::{Grid, Meaning, room_size},
            symbols::{infer_opposite, is_free, is_wall, meaning_of},
        },
        sketch::{Sketch, Vocabulary},
        text::{Line, require_equal_widths},
    },
    grid::Cell,
};

/// The most unknown characters in a map of one row. A line with more is a sentence.
const MAX_UNKNOWN_IN_LONE_ROW: usize = 2;

/// Reads lines as a drawn map, which may have titles above it and notes below.
pub(super) fn read(
    lines: &[Line<'_>],
    choices: &Choices,
    vocabulary: Vocabulary,
) -> Result<Sketch, FormatError> {
    let all_rows = rows_of(lines);
    let mut notices = Vec::new();
    let rows = without_prose(&all_rows, &mut notices, vocabulary);
    check_is_map(rows, all_rows.len() - rows.len(), vocabulary)?;
    if let Some(line) = start_of_second_map(rows) {
        notices.push(message!("import-second-map", line = line.to_string()));
    }
    to_grid(rows, vocabulary)?.into_sketch(choices, notices, infer_opposite)
}

/// Refuses rows that cannot be a map, given how many lines of prose were round them.
fn check_is_map(
    rows: &[Row<'_>],
    prose_lines: usize,
    vocabulary: Vocabulary,
) -> Result<(), FormatError> {
    if rows.is_empty() {
        return Err(FormatError::at((1, 1), message!("files-empty")));
    }
    if prose_lines > MAX_PROSE_LINES || is_one_sentence(rows, vocabulary) {
        return Err(FormatError::new(message!("import-no-map")));
    }
    match rows.iter().find(|row| row.line.text.trim().contains('\t')) {
        Some(row) => Err(row.line.error(message!("import-tab-in-row"))),
        None => Ok(()),
    }
}

/// Returns whether there is only one row, and it has too many unknown characters for a map.
fn is_one_sentence(rows: &[Row<'_>], vocabulary: Vocabulary) -> bool {
    let [row] = rows else { return false };
    let unknown =
        row.cells.iter().filter(|&&cell| meaning_of(cell, vocabulary) == Meaning::Unknown);
    unknown.count() > MAX_UNKNOWN_IN_LONE_ROW
}

/// Returns the line at which a second map seems to begin: a row of only walls that follows another
/// such row after a blank line.
fn start_of_second_map(rows: &[Row<'_>]) -> Option<usize> {
    for [above, below] in rows.array_windows() {
        let are_apart = below.line.number > above.line.number + 1;
        if are_apart && above.is_outer_wall() && below.is_outer_wall() {
            return Some(below.line.number);
        }
    }
    None
}

/// Returns the characters of all the rows, without their indents.
fn symbols<'a>(rows: &'a [Row<'_>]) -> impl Iterator<Item = char> + 'a {
    rows.iter().flat_map(|row| &row.cells[row.indent()..]).copied()
}

/// Returns whether spaces are cells of the map, and not only its indent. They are if one follows a
/// row's indent, or if rows of nothing but walls are indented unevenly.
fn spaces_are_cells(rows: &[Row<'_>]) -> bool {
    if symbols(rows).any(|symbol| symbol == ' ') {
        return true;
    }
    let is_all_wall = symbols(rows).all(is_wall);
    is_all_wall && rows.iter().any(|row| row.indent() != rows[0].indent())
}

/// Lays the rows out as a grid, without their indent.
fn to_grid(rows: &[Row<'_>], vocabulary: Vocabulary) -> Result<Grid, FormatError> {
    let spaces_are_cells = spaces_are_cells(rows);
    let cells: Vec<&[char]> = if spaces_are_cells {
        let shared_indent = rows.iter().map(Row::indent).min().unwrap_or(0);
        rows.iter().map(|row| &row.cells[shared_indent..]).collect()
    } else {
        rows.iter().map(|row| &row.cells[row.indent()..]).collect()
    };
    let width = cells.iter().map(|row| row.len()).max().unwrap_or(0);
    let size = room_size(width, rows.len())?;
    // Where a space is the floor, a row loses its last cells to any editor that trims lines.
    if !spaces_are_cells {
        require_equal_widths(rows.iter().zip(&cells).map(|(row, cells)| (row.line, cells.len())))?;
    }

    // Where something else, such as `.`, is the floor, a space may mean anything.
    let has_other_floor = symbols(rows).any(|symbol| symbol != ' ' && is_free(symbol));
    let symbol_at =
        |cell: Cell| cells[cell.y as usize].get(cell.x as usize).copied().unwrap_or(' ');
    let describe = |symbol: char| match symbol {
        ' ' if has_other_floor => ("space".into(), Meaning::Unknown),
        ' ' => ("space".into(), Meaning::Free),
        _ => (symbol.to_string(), meaning_of(symbol, vocabulary)),
    };
    Ok(Grid::new(size, symbol_at, describe))
}
