//! A centre line's table: its rows, and which of their cells hold what.
//!
//! A *centre line* is a CSV table of the points along the middle of a track. A *notice* tells the
//! user what the importer guessed or left out.

use super::{
    heading::{Column, Unit},
    numbers::Mark,
    rows::Row,
    shape::extent,
};
use crate::{
    engine::wording::{excerpt, list_with_and},
    language::Message,
};

/// The most characters of a column's name, or of a line, that a notice repeats.
const MAX_QUOTED_CHARS: usize = 40;
/// The column y is taken for the height if the column z spans more than this many times as far.
const LEAST_DEPTH_PER_HEIGHT: f64 = 3.0;

/// A column that is read: what it holds, where it is, and its unit.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub column: Column,
    /// The index of its cell in each row.
    pub index: usize,
    pub unit: Unit,
}

/// A table that is known to be a centre line.
pub(super) struct Table<'a> {
    /// The name of each column. It is empty if there is no heading.
    pub names: Vec<String>,
    /// The columns that are read. The first two are x and y.
    pub fields: Vec<Field>,
    pub rows: Vec<Row<'a>>,
    /// The notices about what was guessed in finding the columns.
    pub notices: Vec<Message>,
}

impl Table<'_> {
    /// Returns how a notice refers to a column: by its name, or else its number from 1.
    pub fn describe(&self, index: usize) -> Message {
        match self.names.get(index).filter(|name| !name.is_empty()) {
            Some(name) => Message::verbatim(format!("`{}`", excerpt(name, MAX_QUOTED_CHARS))),
            None => message!("grand-prix-csv-column", number = index + 1),
        }
    }

    /// Returns a notice that names each column that holds something and is not read, if any does.
    pub fn ignored_columns_notice(&self) -> Option<Message> {
        let count = self.rows.iter().map(|row| row.cells.len()).max()?;
        let ignored: Vec<Message> = (0..count)
            .filter(|&index| self.fields.iter().all(|field| field.index != index))
            .filter(|&index| self.rows.iter().any(|row| !row.cell(index).is_empty()))
            .map(|index| self.describe(index))
            .collect();
        let count = ignored.len();
        (count > 0)
            .then(|| message!("grand-prix-csv-unused", count, columns = list_with_and(ignored)))
    }
}

/// Returns the points whose coordinates are in the columns at `x` and `y`, passing over any row
/// that lacks either number. `thousands_mark` is the mark, if any, that makes a number such as
/// `1,200` mean 1200 and not 1.2.
pub(super) fn points_in(
    rows: &[Row<'_>],
    [x, y]: [usize; 2],
    thousands_mark: Option<Mark>,
) -> Vec<[f64; 2]> {
    let point = |row: &Row<'_>| {
        Some([row.number(x)?, row.number(y)?].map(|number| number.value(thousands_mark)))
    };
    rows.iter().filter_map(point).collect()
}

/// Returns whether the column `y` is plainly the height beside the column `z`, as in many 3D engines.
pub(super) fn is_height(rows: &[Row<'_>], y: usize, z: usize) -> bool {
    let points = points_in(rows, [y, z], None);
    extent(&points, 1) > LEAST_DEPTH_PER_HEIGHT * extent(&points, 0)
}

/// Returns whether the first column counts the rows in ones. The last row may close the loop by
/// repeating the first.
pub(super) fn numbers_rows(rows: &[Row<'_>]) -> bool {
    let Some((_, others)) = rows.split_last() else { return false };
    let follows = |[above, below]: &[Row<'_>; 2]| match (above.value(0), below.value(0)) {
        (Some(above), Some(below)) => below == above + 1.0,
        _ => false,
    };
    others.len() > 1 && others.array_windows().all(follows)
}

/// Returns a notice for each of the first `count` lines that has words and is not a `#` comment.
pub(super) fn title_notices(text: &str, count: usize) -> Vec<Message> {
    let is_title = |line: &str| {
        line.contains(char::is_alphanumeric) && !line.starts_with('#') && !line.starts_with("sep=")
    };
    let lines = text.lines().map(str::trim).zip(1..=count);
    let notice = |(line, number): (&str, usize)| {
        let line = excerpt(line, MAX_QUOTED_CHARS);
        message!("grand-prix-csv-left-out", number = number.to_string(), line)
    };
    lines.filter(|(line, _)| is_title(line)).map(notice).collect()
}
