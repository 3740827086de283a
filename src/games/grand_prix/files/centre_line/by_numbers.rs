//! Recognising a centre line by its numbers, where no heading names its x and its y.
//!
//! A *centre line* is a CSV table of the points along the middle of a track. Without a heading, its
//! columns are taken to be perhaps a row number, then x and y, and perhaps one width or two. The
//! *sample* is its first few rows. A *damaged* row is one of its points, but with a cell that is
//! not a number.

use std::ops::RangeInclusive;

use super::{
    by_heading::MAX_HEADING_LINES,
    heading::{Column, Unit},
    numbers::Mark,
    rows::{Row, lines, rows_after},
    shape::{is_circuit, is_smooth},
    table::{Field, Table, is_height, numbers_rows, points_in, title_notices},
};
use crate::{
    engine::wording::list_with_and,
    formats::text::{FieldSplitter, Line},
    games::grand_prix::rules::Level,
};

/// The number of rows in the sample. A shorter table is not recognised.
const SAMPLE_ROWS: usize = 8;
/// The most damaged rows that the sample may have.
const MAX_DAMAGED_ROWS: usize = 2;
/// The greatest length of a row in the sample, in bytes.
const MAX_SAMPLE_ROW_BYTES: usize = 255;
/// The numbers of columns that such a table may have.
const COLUMNS: RangeInclusive<usize> = 2..=8;
/// The metres that a column must mostly hold to be taken for the width to one side.
const SIDE_WIDTHS: RangeInclusive<f64> = 0.0..=*Level::WIDTHS.end() as f64;
/// The metres that a column must mostly hold to be taken for the whole width.
const WHOLE_WIDTHS: RangeInclusive<f64> = 1.0..=*Level::WIDTHS.end() as f64;

/// Returns the table that a text's numbers make, if they are the points of a track.
pub(super) fn table<'a>(text: &'a str, splitter: &mut FieldSplitter) -> Option<Table<'a>> {
    let mut top = lines(text).take(MAX_HEADING_LINES);
    let mut skipped =
        top.position(|line| is_short(line) && is_numbers(&Row::new(line, splitter)))?;
    let mut above: Vec<Row<'_>> =
        rows_after(text, 0, splitter).take_while(|row| row.line.number <= skipped).collect();
    let mut found = rows_after(text, skipped, splitter);
    let mut rows: Vec<Row<'_>> = found.by_ref().take(SAMPLE_ROWS).collect();
    if !is_sample(&rows) {
        return None;
    }
    // A damaged row is kept, to be refused for its cell, and not passed over as a title.
    while let Some(damaged) = above.pop_if(|row| is_damaged(row, &rows[0])) {
        skipped = damaged.line.number - 1;
        rows.insert(0, damaged);
    }
    let count = rows.iter().map(|row| row.cells.len()).min()?;
    // A map of tiles has whole numbers only, and other data usually has a heading.
    let is_usual_form = skipped == 0
        && matches!(count, 2 | 4)
        && rows.iter().all(|row| row.cells.len() == count)
        && rows.iter().any(has_fraction);
    rows.extend(found);

    let is_numbered = count > 2 && (numbers_rows(&rows) || rises(&rows) && is_track(&rows, 1));
    let x = usize::from(is_numbered);
    let skips_height = count > x + 2
        && is_height(&rows, x + 1, x + 2)
        && is_circuit(&points_in(&rows, [x, x + 2], None));
    if !is_usual_form && !skips_height && !is_track(&rows, x) {
        return None;
    }
    let y = x + 1 + usize::from(skips_height);
    let mut columns = vec![(Column::X, x), (Column::Y, y)];
    columns.extend(widths(&rows, y + 1, count));
    let field = |(column, index)| Field { column, index, unit: Unit::METRE };
    let fields: Vec<Field> = columns.into_iter().map(field).collect();

    let mut notices = title_notices(text, skipped);
    if !is_usual_form || is_numbered || fields.len() < count {
        let guess = |field: &Field| {
            message!(
                "grand-prix-csv-guess",
                number = field.index + 1,
                column = field.column.label()
            )
        };
        notices.push(message!(
            "grand-prix-csv-no-heading",
            guesses = list_with_and(fields.iter().map(guess))
        ));
    }
    Some(Table { names: Vec::new(), fields, rows, notices })
}

/// Returns whether `rows` are a full sample of short rows, all numbers but for a few damaged ones.
fn is_sample(rows: &[Row<'_>]) -> bool {
    let others: Vec<&Row<'_>> = rows.iter().filter(|row| !is_numbers(row)).collect();
    rows.len() == SAMPLE_ROWS
        && rows.iter().all(|row| is_short(row.line))
        && others.len() <= MAX_DAMAGED_ROWS
        && others.iter().all(|row| is_damaged(row, &rows[0]))
}

/// Returns whether a row is laid out as `model` is, and holds too many numbers to be a title.
fn is_damaged(row: &Row<'_>, model: &Row<'_>) -> bool {
    let cells = row.cells.len();
    let numbers = (0..cells).filter_map(|index| row.number(index)).count();
    cells == model.cells.len()
        && row.separator() == model.separator()
        && (2 * numbers > cells || 2 * numbers == cells && has_fraction(row))
}

fn is_short(line: Line<'_>) -> bool {
    line.text.len() <= MAX_SAMPLE_ROW_BYTES
}

/// Returns whether a row is a few numbers and nothing else.
fn is_numbers(row: &Row<'_>) -> bool {
    COLUMNS.contains(&row.cells.len())
        && (0..row.cells.len()).all(|index| row.number(index).is_some())
}

/// Returns whether any of a row's numbers is not whole.
fn has_fraction(row: &Row<'_>) -> bool {
    (0..row.cells.len()).filter_map(|index| row.value(index)).any(|value| value.fract() != 0.0)
}

/// Returns whether the first column rises all the way, apart from the last row. A distance along
/// the track does so, and the x of a loop cannot.
fn rises(rows: &[Row<'_>]) -> bool {
    let without_last = &rows[..rows.len().saturating_sub(1)];
    without_last.iter().filter_map(|row| row.value(0)).is_sorted_by(|above, below| above < below)
}

/// Returns whether the column at index `x` and the next are the x and y of a track, with a number
/// such as `1,200` read as either 1200 or 1.2.
fn is_track(rows: &[Row<'_>], x: usize) -> bool {
    // The end of a table that is past the limit was not read, so it cannot close the loop.
    let is_cut_short = rows.len() > Level::MOST_KNOTS;
    [None, Some(Mark::Comma), Some(Mark::Point)].into_iter().any(|thousands_mark| {
        let points = points_in(rows, [x, x + 1], thousands_mark);
        is_circuit(&points) || is_cut_short && is_smooth(&points)
    })
}

/// Returns the kind and the index of the columns in `first..count` that hold widths: two side by
/// side, or else one. Any other column, such as a height, has numbers that no width could be.
fn widths(rows: &[Row<'_>], first: usize, count: usize) -> Vec<(Column, usize)> {
    let mostly_holds = |index: usize, range: RangeInclusive<f64>| {
        let values = rows.iter().filter_map(|row| row.value(index));
        10 * values.filter(|value| !range.contains(value)).count() <= rows.len()
    };
    let is_side = |index| mostly_holds(index, SIDE_WIDTHS);
    let sides = |right| vec![(Column::Right, right), (Column::Left, right + 1)];
    if let Some(right) = (first..count - 1).find(|&right| is_side(right) && is_side(right + 1)) {
        sides(right)
    } else if let Some(index) = (first..count).find(|&index| mostly_holds(index, WHOLE_WIDTHS)) {
        vec![(Column::Width, index)]
    } else if count == first + 2 {
        // These are the usual columns, and their widths are brought within the limits or refused.
        sides(first)
    } else {
        Vec::new()
    }
}
