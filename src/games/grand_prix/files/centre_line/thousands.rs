//! Deciding, for a whole centre line, whether a number such as `1,200` has thousands or decimals.
//!
//! A *centre line* is a CSV table of the points along the middle of a track. A *mark* is a point or
//! a comma within a number. A number is *ambiguous* if its mark could be of either kind.

use super::{
    heading::Unit,
    numbers::{Mark, Number, are_thousands},
    rows::Row,
    shape::lap_length,
    table::{Table, points_in},
};
use crate::{formats::FormatError, games::grand_prix::rules::Track, language::Message};

/// Returns the mark that sets thousands apart in the table's ambiguous numbers, or `None` if they
/// have decimals or there are none.
///
/// The table's other numbers decide if they can. If not, the mark sets thousands apart when that
/// gives a track of a possible size. Such a guess is added to `notices`, for the user, unless it is
/// only that a point marks decimals.
pub(super) fn thousands_mark(table: &Table<'_>, notices: &mut Vec<Message>) -> Option<Mark> {
    let cells_in = |row| table.fields.iter().filter_map(move |field| Row::number(row, field.index));
    let numbers: Vec<Number> = table.rows.iter().flat_map(cells_in).collect();
    let is_decimal = |mark| numbers.iter().any(|number| number.proves_decimal(mark));
    let is_open = |&mark: &Mark| {
        !is_decimal(mark) && numbers.iter().any(|number| number.is_ambiguous_by(mark))
    };
    let open: Vec<Mark> = [Mark::Comma, Mark::Point].into_iter().filter(is_open).collect();
    let &mark = open.first()?;
    // Where commas or spaces part the cells, a point is always the decimal mark.
    let has_decimal_points = matches!(table.rows.first()?.separator(), b',' | b' ');
    if mark == Mark::Point && has_decimal_points {
        return None;
    }
    if is_decimal(mark.other()) && mark == Mark::Comma {
        return Some(mark);
    }
    let chosen = open.into_iter().find(|&mark| is_possible(table, mark));
    match (chosen, mark) {
        (Some(Mark::Comma), _) => notices.push(message!("grand-prix-csv-comma-thousands")),
        (Some(Mark::Point), _) => notices.push(message!("grand-prix-csv-point-thousands")),
        (None, Mark::Comma) => notices.push(message!("grand-prix-csv-comma-decimals")),
        (None, Mark::Point) => {}
    }
    chosen
}

/// Returns whether the track has a possible length and width if `mark` sets thousands apart.
fn is_possible(table: &Table<'_>, mark: Mark) -> bool {
    let [x, y, widths @ ..] = &table.fields[..] else { return false };
    let Unit::Length(metres) = x.unit else { return false };
    let mut in_metres = widths.iter().filter(|width| width.unit == Unit::METRE);
    let is_too_wide = in_metres.any(|width| {
        let mut numbers = table.rows.iter().filter_map(|row| row.number(width.index));
        numbers.any(|number| number.is_ambiguous_by(mark))
    });
    let length = lap_length(&points_in(&table.rows, [x.index, y.index], Some(mark))) * metres;
    !is_too_wide && length <= f64::from(Track::LONGEST)
}

/// Returns an error if commas separate both cells and thousands, as in `1,200,75` for two numbers.
pub(super) fn refuse_split_numbers(table: &Table<'_>) -> Result<(), FormatError> {
    let shortest = table.rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
    let expected = if table.names.is_empty() { shortest } else { table.names.len() };
    let is_split = |row: &Row<'_>| {
        let splits_number = |[first, second]: &[String; 2]| {
            let whole = second.split('.').next().unwrap_or_default();
            are_thousands([first.as_str(), whole].into_iter())
        };
        let ends_in_number = row.number(row.cells.len() - 1).is_some();
        row.separator() == b',' && ends_in_number && row.cells.array_windows().any(splits_number)
    };
    let mut long_rows = table.rows.iter().filter(|row| row.cells.len() > expected).peekable();
    match long_rows.peek().copied() {
        Some(row) if long_rows.all(is_split) => Err(row.line.error(message!(
            "grand-prix-csv-split-numbers",
            cells = row.cells.len(),
            expected
        ))),
        _ => Ok(()),
    }
}
