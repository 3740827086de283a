//! Detection of the character that separates a table's cells.
//!
//! A cell of a grid holds at most one character, an integer, or a known word such as `wall` or a
//! type of object in the game's `Vocabulary`.

use super::cell::{self, cells_of, is_grid_value};
use crate::formats::{
    import::legend::Meaning,
    sketch::Vocabulary,
    text::{FieldSplitter, Line},
};

/// The separators that are tried, in order.
const SEPARATORS: [u8; 5] = *b",;\t| ";
/// The number of lines, from the middle of the text, that decide the separator.
const SAMPLE_LINES: usize = 16;
/// The number of grid rows among those lines that is enough to make a table, even if most of the
/// lines are titles and notes. It does not apply when the separator is a space.
const CONVINCING_ROWS: usize = 3;

/// Returns the character that separates the cells, or `None` if the lines are not a table.
pub(crate) fn detect_separator(lines: &[Line<'_>], vocabulary: Vocabulary) -> Option<u8> {
    let start = lines.len().saturating_sub(SAMPLE_LINES) / 2;
    let sample = &lines[start..lines.len().min(start + SAMPLE_LINES)];
    SEPARATORS.into_iter().find(|&separator| is_table(sample, separator, vocabulary))
}

/// Returns whether enough of the lines are rows of a grid when they are split at `separator`.
fn is_table(sample: &[Line<'_>], separator: u8, vocabulary: Vocabulary) -> bool {
    let mut splitter = FieldSplitter::default();
    let mut rows = 0;
    let mut has_visible_row = false;
    let mut has_floor = false;
    for line in sample {
        let fields = splitter.split(line.text, separator);
        let cells = cells_of(&fields, separator);
        if is_row(&cells, separator, vocabulary) {
            rows += 1;
            has_visible_row |= !line.text.trim().is_empty();
        }
        if separator == b' ' && !has_floor {
            has_floor = cells.iter().any(|text| cell::meaning(text, vocabulary) == Meaning::Free);
        }
    }
    let is_mostly_rows = 2 * rows >= sample.len();
    if separator == b' ' {
        // `# # #` is a map whose floor is spaces, unless something else stands for the floor.
        has_visible_row && is_mostly_rows && has_floor
    } else {
        has_visible_row && (is_mostly_rows || rows >= CONVINCING_ROWS)
    }
}

/// Returns whether the cells of one line look like a row of a grid.
fn is_row(cells: &[&str], separator: u8, vocabulary: Vocabulary) -> bool {
    if cells.len() < 2 || is_one_long_cell(cells) {
        return false;
    }
    let strange_cells = cells.iter().filter(|cell| !is_grid_value(cell, vocabulary)).count();
    match separator {
        // Maps are drawn with these two as well, so they must fit exactly.
        b'|' => strange_cells == 0 && !cells.contains(&"."),
        b' ' => strange_cells == 0,
        // Up to a quarter of the cells may be something else, such as a label.
        _ => 4 * strange_cells <= cells.len(),
    }
}

/// Returns whether a line is like `0110,`: a row of a drawn map, and not the number 110.
fn is_one_long_cell(cells: &[&str]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    matches!((filled.next(), filled.next()), (Some(only), None) if only.len() > 2)
}
