//! Reading of a level from a centre line: a CSV table of the points along the middle of a track.

use std::borrow::Cow;

use super::{
    by_heading, by_numbers,
    heading::{Column, Unit},
    knots::{self, Point},
    numbers::Mark,
    rows::Row,
    table::{Field, Table},
    thousands::{refuse_split_numbers, thousands_mark},
};
use crate::{
    engine::wording::excerpt,
    formats::{FormatError, text::FieldSplitter},
    games::grand_prix::rules::{Level, RuleSet},
    language::Message,
};

/// The metres from the centre line to an edge, where the table has no column for that side.
const DEFAULT_HALF_WIDTH: f64 = 6.0;

/// Reads a centre line as a level called `name`, with notices that tell the user what was guessed
/// or left out.
///
/// Returns `None` if the text is not a centre line, and an error if it is one but is faulty.
pub(crate) fn read(text: &str, name: &str) -> Option<Result<(Level, Vec<Message>), FormatError>> {
    let text: Cow<'_, str> =
        if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() };
    let mut splitter = FieldSplitter::default();
    let table = by_heading::table(&text, &mut splitter)
        .or_else(|| by_numbers::table(&text, &mut splitter))?;
    Some(read_level(&table, name))
}

/// Reads a table whose columns are known as a level called `name`, with notices for the user.
fn read_level(table: &Table<'_>, name: &str) -> Result<(Level, Vec<Message>), FormatError> {
    refuse_split_numbers(table)?;
    let mut notices = table.notices.clone();
    notices.extend(table.ignored_columns_notice());
    let thousands_mark = thousands_mark(table, &mut notices);
    let points = table.rows.iter().map(|row| read_point(row, &table.fields, thousands_mark));
    let knots = knots::from_points(points.collect::<Result<_, _>>()?, &mut notices)?;

    let has = |column| table.fields.iter().any(|field| field.column == column);
    let has_both_sides = has(Column::Right) && has(Column::Left);
    if !has_both_sides && !has(Column::Width) && !has(Column::HalfWidth) {
        let width = DEFAULT_HALF_WIDTH as u32;
        notices.push(message!("grand-prix-csv-no-width", width));
    }
    let mut level = Level::from_knots(name, knots);
    notices.extend(build_bridges(&mut level));
    Ok((level, notices))
}

/// Makes a bridge of each crossing, and returns a notice if there is any.
///
/// A centre line keeps the classic rules so that moves and records made on it stay true. There are
/// none for one that needs a bridge, so that one gets the modern rules.
fn build_bridges(level: &mut Level) -> Option<Message> {
    let crossings = level.bridge_every_crossing();
    let first = *crossings.first()? as usize;
    level.rules = RuleSet::Modern;
    Some(message!("grand-prix-csv-bridged", count = crossings.len(), first))
}

/// Reads one row as a point. `thousands_mark` is the mark, if any, that makes a number such as
/// `1,200` mean 1200 and not 1.2.
fn read_point<'a>(
    row: &Row<'a>,
    fields: &[Field],
    thousands_mark: Option<Mark>,
) -> Result<Point<'a>, FormatError> {
    let metres = |column| {
        let field = fields.iter().find(|field| field.column == column);
        field.map(|&field| read_metres(row, field, thousands_mark)).transpose()
    };
    let x = metres(Column::X)?.unwrap_or_default();
    let y = metres(Column::Y)?.unwrap_or_default();
    let right = metres(Column::Right)?;
    let left = metres(Column::Left)?;
    let whole = metres(Column::Width)?.or(metres(Column::HalfWidth)?.map(|half| 2.0 * half));
    // A side with no column of its own has what the other leaves of the whole width.
    let rest = |other: Option<f64>| {
        whole.map_or(DEFAULT_HALF_WIDTH, |whole| whole - other.unwrap_or(whole / 2.0))
    };
    Ok(Point {
        line: row.line,
        x,
        y,
        right: right.unwrap_or_else(|| rest(left)),
        left: left.unwrap_or_else(|| rest(right)),
    })
}

/// Reads one cell as metres, or refuses it if it holds no finite length.
fn read_metres(
    row: &Row<'_>,
    field: Field,
    thousands_mark: Option<Mark>,
) -> Result<f64, FormatError> {
    let Unit::Length(metres) = field.unit else {
        return Err(FormatError::new(message!("grand-prix-csv-degrees")));
    };
    let number = row.number(field.index).ok_or_else(|| {
        let name = field.column.label();
        let found = excerpt(row.cell(field.index), 24).to_lowercase();
        row.line.error(message!("grand-prix-csv-not-a-number", name, found))
    })?;
    Ok(number.value(thousands_mark) * metres)
}
