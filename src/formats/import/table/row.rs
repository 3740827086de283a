//! A table's rows, and the removal of the labels and the *prose*, titles and notes, round its grid.

use super::cell::is_grid_value;
use crate::{
    formats::{sketch::Vocabulary, text::Line},
    language::Message,
};

/// The fewest cells in sequence that are taken for a spreadsheet's labels.
const MIN_LABELS: usize = 3;

/// One line of a table, split into cells.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// The line of the file that it came from, for messages.
    pub line: Line<'a>,
    pub cells: &'a [&'a str],
}

impl Row<'_> {
    /// Returns the index of the first cell that is not empty.
    pub fn first_filled(&self) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.is_empty())
    }

    /// Returns the index of the last cell that is not empty.
    pub fn last_filled(&self) -> Option<usize> {
        self.cells.iter().rposition(|cell| !cell.is_empty())
    }

    /// Returns whether an empty cell lies between two that are not.
    pub fn has_gap(&self) -> bool {
        let runs = self.cells.split(|cell| cell.is_empty());
        runs.filter(|run| !run.is_empty()).count() > 1
    }

    fn is_blank(&self) -> bool {
        self.first_filled().is_none()
    }

    /// Returns whether this row is a title, a note, a pair of dimensions or the columns' labels.
    /// `table_width` is the number of cells in the longest row. The types of object in `vocabulary`
    /// count as values, and not as words.
    fn is_prose(&self, table_width: usize, vocabulary: Vocabulary) -> bool {
        let filled = self.cells.iter().filter(|cell| !cell.is_empty());
        let words = filled.clone().filter(|cell| !is_grid_value(cell, vocabulary)).count();
        let is_mostly_words = words > 0 && 2 * words >= filled.count();
        let is_too_short = self.cells.len() == 1 || (self.cells.len() == 2 && table_width > 3);
        is_too_short || is_mostly_words || are_labels(self.cells.iter().copied())
    }
}

/// Returns the number of cells in the longest row.
pub(super) fn width(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Removes the titles above the grid and the notes below it, with a notice for each.
pub(super) fn remove_prose(
    rows: &mut Vec<Row<'_>>,
    notices: &mut Vec<Message>,
    vocabulary: Vocabulary,
) {
    let table_width = width(rows);
    let is_grid = |row: &Row<'_>| !row.is_blank() && !row.is_prose(table_width, vocabulary);
    let Some(first) = rows.iter().position(is_grid) else { return };
    let last = rows.iter().rposition(is_grid).unwrap_or(first);
    // The blank rows beyond a title or a note go with it.
    let last_title = rows[..first].iter().rposition(|row| !row.is_blank());
    let first_note = (last + 1..rows.len()).find(|&index| !rows[index].is_blank());
    let start = last_title.map_or(0, |title| title + 1);
    let end = first_note.unwrap_or(rows.len());
    for row in rows[..start].iter().chain(&rows[end..]) {
        if !row.is_blank() {
            notices.push(row.line.left_out_notice());
        }
    }
    rows.truncate(end);
    rows.drain(..start);
}

/// Removes the first column, with a notice, if it only numbers the rows.
pub(super) fn remove_row_labels(rows: &mut [Row<'_>], notices: &mut Vec<Message>) {
    if are_labels(rows.iter().map(|row| row.cells[0])) {
        notices.push(message!("import-row-numbers"));
        for row in rows {
            row.cells = &row.cells[1..];
        }
    }
}

/// Returns whether cells are a spreadsheet's own labels: 0, 1, 2… or 1, 2, 3… or A, B, C…
fn are_labels<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let counts_from = |first: usize| {
        labels.iter().zip(first..).all(|(label, number)| label.parse() == Ok(number))
    };
    labels.len() >= MIN_LABELS
        && (counts_from(0) || counts_from(1) || labels.starts_with(&["A", "B", "C"]))
}
