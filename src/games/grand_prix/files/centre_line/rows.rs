//! The rows of a centre line, which is a CSV table of the points along the middle of a track.

use super::{cells, numbers::Number};
use crate::{
    formats::text::{FieldSplitter, Line},
    games::grand_prix::rules::Level,
};

/// One line of the table.
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// The cells, up to the last that holds anything.
    pub cells: Vec<String>,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>, splitter: &mut FieldSplitter) -> Self {
        Self { line, cells: cells::split(line.text, splitter) }
    }

    /// Returns the text of a cell, which is empty beyond the end of the row.
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// Returns the number in a cell, if it holds one.
    pub fn number(&self, index: usize) -> Option<Number> {
        Number::parse(self.cell(index))
    }

    /// Returns the number in a cell, reading one such as `1,200` as 1.2.
    pub fn value(&self, index: usize) -> Option<f64> {
        self.number(index).map(|number| number.value(None))
    }

    /// Returns the character that parts the cells.
    pub fn separator(&self) -> u8 {
        cells::separator_of(self.line.text)
    }
}

/// Returns a text's lines, numbered from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().zip(1..).map(|(text, number)| Line { number, text })
}

/// Returns the rows after the first `skipped` lines, without blank lines and comments. It stops at
/// one more than a level can have, which is enough for the table to be refused.
pub(super) fn rows_after<'a>(
    text: &'a str,
    skipped: usize,
    splitter: &mut FieldSplitter,
) -> impl Iterator<Item = Row<'a>> {
    let filled = lines(text).skip(skipped).filter(|line| line.text.contains(char::is_alphanumeric));
    let to_row = |line: Line<'a>| {
        if is_comment(line.text, splitter) { None } else { Some(Row::new(line, splitter)) }
    };
    filled.filter_map(to_row).take(Level::MOST_KNOTS + 1)
}

/// Returns whether a line is a `#` comment.
///
/// A row that begins with a spreadsheet's `#N/A` or `#DIV/0!` is not one: it is a broken row.
fn is_comment(line: &str, splitter: &mut FieldSplitter) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('#') else { return false };
    if !rest.starts_with(|first: char| first.is_ascii_uppercase()) {
        return true;
    }
    match cells::split(line, splitter).get(1) {
        Some(second) => Number::parse(second).is_none() && !second.starts_with('#'),
        None => true,
    }
}
