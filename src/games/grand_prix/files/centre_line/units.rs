//! The unit of a column whose name gives none.

use super::{
    heading::{Column, Unit},
    rows::Row,
    table::Field,
};
use crate::games::grand_prix::rules::Level;

/// Returns the unit of a column that states none. `stated` holds those of all the columns that are
/// read, beginning with x and y.
///
/// A coordinate has the other's unit. A width has that of another width or of the coordinates,
/// unless more rows have a possible width in metres.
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
