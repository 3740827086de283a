//! Guessing the unit of a column whose name gives none, in a CSV table of a track's points.

use super::{
    heading::{Column, Unit},
    rows::Row,
    table::Field,
};
use crate::games::grand_prix::rules::Level;

/// Returns the unit to assume for `field`, a column that states none. `stated` holds the unit, if
/// any, that each column to be read states, beginning with x and y.
///
/// A coordinate takes the other coordinate's unit. A width takes that of another width or of the
/// coordinates, unless metres give a possible width in more rows. Failing those, it is metres.
pub(super) fn implied(field: Field, stated: &[Option<Unit>], rows: &[Row<'_>]) -> Unit {
    let (coordinates, widths) = stated.split_at(2);
    let sides = match field.column {
        Column::X | Column::Y | Column::Z => {
            return coordinates.iter().find_map(|&unit| unit).unwrap_or(Unit::METRE);
        }
        Column::Width => 1.0,
        Column::Right | Column::Left | Column::HalfWidth => 2.0,
    };
    let possible_rows = |metres: f64| {
        let values = rows.iter().filter_map(|row| row.value(field.index));
        values.filter(|value| Level::WIDTHS.contains(&((value * metres * sides) as f32))).count()
    };
    match widths.iter().chain(coordinates).find_map(|&unit| unit) {
        Some(Unit::Length(metres)) if possible_rows(metres) >= possible_rows(1.0) => {
            Unit::Length(metres)
        }
        _ => Unit::METRE,
    }
}
