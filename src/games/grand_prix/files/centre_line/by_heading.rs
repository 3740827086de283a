//! Recognising a centre line by a heading that names its x and its y.
//!
//! A *centre line* is a CSV table of the points along the middle of a track, and its *heading* is
//! the line that names the columns. A *label* is what one name means: a kind of column and perhaps
//! a unit. It is *doubtful* if the name may mean something else. A *notice* tells the user what the
//! importer guessed or left out.

use super::{
    heading::{Column, Label, Unit},
    rows::{Row, lines, rows_after},
    shape::is_circuit,
    table::{Field, Table, is_height, numbers_rows, points_in, title_notices},
    units,
};
use crate::{
    formats::text::{FieldSplitter, Line},
    language::Message,
};

/// The number of lines at the top of a table that may hold its heading.
pub(super) const MAX_HEADING_LINES: usize = 32;
/// The number of bytes at the start of a line that are searched for the columns' names.
const MAX_HEADING_BYTES: usize = 1024;

/// A line that names both coordinates.
struct Heading<'a> {
    row: Row<'a>,
    /// The index and the label of each column that is to be read. The first two are x and y.
    labels: Vec<(usize, Label)>,
    /// The index and the label of z, if there is one beside y.
    z: Option<(usize, Label)>,
}

impl<'a> Heading<'a> {
    /// Reads a line as a heading, or returns `None` if it does not name two coordinates.
    ///
    /// Of several names for one column, the first counts that is neither in degrees nor doubtful,
    /// if there is one.
    fn new(line: Line<'a>, splitter: &mut FieldSplitter) -> Option<Self> {
        let text = &line.text[..line.text.floor_char_boundary(MAX_HEADING_BYTES)];
        let row = Row::new(Line { text, ..line }, splitter);
        let all: Vec<(usize, Label)> = (0..row.cells.len())
            .filter_map(|index| Some((index, Label::of(row.cell(index))?)))
            .collect();
        let best = |column| {
            let named = all.iter().copied().filter(|(_, label)| label.column == column);
            named.min_by_key(|(_, label)| (label.unit == Some(Unit::Degrees), label.is_doubtful))
        };
        let mut z = best(Column::Z);
        let mut labels = vec![best(Column::X)?, best(Column::Y).or_else(|| z.take())?];
        labels.extend([Column::Right, Column::Left].into_iter().filter_map(best));
        if labels.len() < 4 {
            labels.extend(best(Column::Width).or_else(|| best(Column::HalfWidth)));
        }
        Some(Self { row, labels, z })
    }

    /// Returns whether the line can only be a heading, and not a title. Words separated by spaces
    /// may be a sentence, so they are certain only if every one names a column that is read.
    fn is_certain(&self) -> bool {
        let is_all_names = self.labels.len() == self.row.cells.len();
        self.labels[..2].iter().all(|(_, label)| !label.is_doubtful)
            && (is_all_names || self.row.separator() != b' ')
    }

    /// Returns whether `rows` are laid out as this heading is, and look like the points of a track.
    fn fits(&self, rows: &[Row<'_>]) -> bool {
        let is_alike = |row: &Row<'_>| {
            row.cells.len() <= self.row.cells.len()
                && (row.separator() == b' ') == (self.row.separator() == b' ')
        };
        let points = points_in(rows, [0, 1].map(|axis| self.labels[axis].0), None);
        let has_fraction = points.iter().flatten().any(|value| value.fract() != 0.0);
        let is_circuit_with = |(z, _)| is_circuit(&points_in(rows, [self.labels[0].0, z], None));
        rows.first().is_some_and(is_alike)
            && (has_fraction || is_circuit(&points) || self.z.is_some_and(is_circuit_with))
    }

    /// Takes the columns' units from a row such as `m,m,ft`. Returns false, and changes nothing, if
    /// the row does not give units for x and y.
    fn take_units(&mut self, row: &Row<'_>) -> bool {
        let unit_at = |index| Unit::named(row.cell(index));
        if self.labels[..2].iter().any(|&(index, _)| unit_at(index).is_none()) {
            return false;
        }
        for (index, label) in self.labels.iter_mut().chain(&mut self.z) {
            label.unit = unit_at(*index).or(label.unit);
        }
        true
    }

    /// Returns whether each row begins with its row number, in a column that the heading leaves
    /// out, as some programs write them. Otherwise a row's extra cell is taken to be its last.
    fn omits_row_numbers(&self, rows: &[Row<'_>]) -> bool {
        let [x, y] = [0, 1].map(|axis| self.labels[axis].0);
        let is_track_at = |columns| is_circuit(&points_in(rows, columns, None));
        rows.iter().all(|row| row.cells.len() > self.row.cells.len())
            && numbers_rows(rows)
            && (x.min(y) == 0 || is_track_at([x + 1, y + 1]) && !is_track_at([x, y]))
    }

    /// Reads the column z in place of y, if y is plainly the height. Returns the index of y's cells
    /// if it does so. Each cell is `shift` columns to the right of its name.
    fn take_z_for_height(&mut self, rows: &[Row<'_>], shift: usize) -> Option<usize> {
        let [x, y] = [self.labels[0], self.labels[1]];
        let z =
            self.z.filter(|z| z.1.unit.is_none() || y.1.unit.is_none() || z.1.unit == y.1.unit)?;
        let [x_index, y_index, z_index] = [x, y, z].map(|(index, _)| index + shift);
        let is_track_with = |index| is_circuit(&points_in(rows, [x_index, index], None));
        if !is_height(rows, y_index, z_index) || is_track_with(y_index) && !is_track_with(z_index) {
            return None;
        }
        self.labels[1] = z;
        Some(y_index)
    }

    /// Returns the table of this heading and the rows below it.
    fn into_table(mut self, mut rows: Vec<Row<'a>>, notices: Vec<Message>) -> Table<'a> {
        if rows.first().is_some_and(|first| self.take_units(first)) {
            rows.remove(0);
        }
        let is_shifted = self.omits_row_numbers(&rows);
        let shift = usize::from(is_shifted);
        let height = self.take_z_for_height(&rows, shift);
        let mut names = self.row.cells;
        if is_shifted {
            names.insert(0, String::new());
        }
        let mut table = Table { names, fields: Vec::new(), rows, notices };
        if let Some(height) = height {
            let name = table.describe(height);
            table.notices.push(message!("grand-prix-csv-height", name));
        }
        let stated: Vec<Option<Unit>> = self.labels.iter().map(|(_, label)| label.unit).collect();
        let is_all_metres = stated.iter().flatten().all(|&unit| unit == Unit::METRE);
        for (index, Label { column, unit, is_doubtful }) in self.labels {
            let column = if column == Column::Z { Column::Y } else { column };
            let index = index + shift;
            let name = table.describe(index);
            if is_doubtful {
                table.notices.push(message!(
                    "grand-prix-csv-read-as",
                    name = &name,
                    column = column.label()
                ));
            }
            let field = Field { column, index, unit: Unit::METRE };
            let taken = unit.unwrap_or_else(|| units::implied(field, &stated, &table.rows));
            table.notices.extend(match (unit, taken == Unit::METRE) {
                (Some(_), false) => Some(message!("grand-prix-csv-converted", name)),
                (None, false) => Some(message!("grand-prix-csv-others-unit", name)),
                (None, true) if !is_all_metres => Some(message!("grand-prix-csv-metres", name)),
                (_, true) => None,
            });
            table.fields.push(Field { unit: taken, ..field });
        }
        table
    }
}

/// Finds a heading near the top of the text, and returns the table below it.
///
/// A line that may only be a title is used if no line is certainly a heading, and if the rows below
/// it look like a track and not like a map of tiles.
pub(super) fn table<'a>(text: &'a str, splitter: &mut FieldSplitter) -> Option<Table<'a>> {
    let top = lines(text).take(MAX_HEADING_LINES);
    let mut headings: Vec<Heading<'_>> =
        top.filter_map(|line| Heading::new(line, splitter)).collect();
    let heading = match headings.iter().position(Heading::is_certain) {
        Some(index) => headings.swap_remove(index),
        None => headings.pop()?,
    };
    let number = heading.row.line.number;
    let rows: Vec<Row<'_>> = rows_after(text, number, splitter).collect();
    (heading.is_certain() || heading.fits(&rows))
        .then(|| heading.into_table(rows, title_notices(text, number - 1)))
}
