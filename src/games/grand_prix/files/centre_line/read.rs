//! Reading of a level from a centre line: a CSV table of the points along the middle of a track.

use std::borrow::Cow;

use super::{
    cells,
    columns::{Column, Layout},
    knots::{self, Point},
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        text::{FieldSplitter, Line},
    },
    games::grand_prix::rules::Level,
};

/// The metres from the centre line to an edge, where the table has no column for that side.
const DEFAULT_HALF_WIDTH: f64 = 6.0;

/// Reads a centre line as a level called `name`, with notices about what had to be decided.
///
/// Returns `None` if the text is not a centre line.
pub(crate) fn read(text: &str, name: &str) -> Option<Result<(Level, Vec<String>), FormatError>> {
    let text: Cow<'_, str> =
        if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() };
    let mut splitter = FieldSplitter::default();
    let layout = Layout::detect(&text, &mut splitter)?;
    Some(read_level(&text, name, &layout, &mut splitter))
}

/// Reads a table whose layout is known.
fn read_level(
    text: &str,
    name: &str,
    layout: &Layout,
    splitter: &mut FieldSplitter,
) -> Result<(Level, Vec<String>), FormatError> {
    let mut points = Vec::new();
    for (text, number) in text.lines().zip(1..).skip(layout.heading_lines) {
        if !text.contains(char::is_alphanumeric) || is_comment(text, splitter) {
            continue;
        }
        points.push(read_point(Line { number, text }, layout, splitter)?);
        if points.len() > Level::MOST_KNOTS {
            // One too many is enough for the table to be refused.
            break;
        }
    }
    let mut notices = Vec::new();
    let knots = knots::from_points(points, &mut notices)?;
    if layout.right.is_none() || layout.left.is_none() {
        let width = DEFAULT_HALF_WIDTH;
        notices.push(format!("A width is missing, so {width} m to that side was taken"));
    }
    Ok((Level::from_knots(name, knots), notices))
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
        Some(second) => second.parse::<f64>().is_err() && !second.starts_with('#'),
        None => true,
    }
}

/// Reads one row, and refuses it if a column that the table has holds no finite number.
fn read_point<'a>(
    line: Line<'a>,
    layout: &Layout,
    splitter: &mut FieldSplitter,
) -> Result<Point<'a>, FormatError> {
    let cells = cells::split(line.text, splitter);
    let number = |column: Column, index: usize| {
        let cell = cells.get(index).map_or("", String::as_str);
        match cell.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number),
            _ => {
                let name = column.name();
                let found = excerpt(cell, 24);
                Err(line.error(format!("{name} is `{found}`, which is not a number")))
            }
        }
    };
    let half_width = |column: Column, index: Option<usize>| match index {
        Some(index) => number(column, index),
        None => Ok(DEFAULT_HALF_WIDTH),
    };
    Ok(Point {
        line,
        x: number(Column::X, layout.x)?,
        y: number(Column::Y, layout.y)?,
        right: half_width(Column::Right, layout.right)?,
        left: half_width(Column::Left, layout.left)?,
    })
}
