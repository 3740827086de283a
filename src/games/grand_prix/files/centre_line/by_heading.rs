//! Recognising a centre line by a heading that names its x and its y.

use super::{
    heading::{Column, Label, Unit},
    rows::{Row, lines, rows_after},
    shape::is_circuit,
    table::{Field, Table, numbers_rows, points_in, title_notices},
};
use crate::formats::text::{FieldSplitter, Line};

/// The number of lines at the top of a table that may hold its heading.
pub(super) const MAX_HEADING_LINES: usize = 32;
/// The number of bytes at the start of a line that are searched for the columns' names.
const MAX_HEADING_BYTES: usize = 1024;

/// A line that names both coordinates.
struct Heading<'a> {
    row: Row<'a>,
    /// The index and the label of each column that is to be read. The first two are x and y.
    labels: Vec<(usize, Label)>,
}

impl<'a> Heading<'a> {
    /// Reads a line as a heading. Of several names for one column, the first clear one counts.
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
        let mut labels = vec![best(Column::X)?, best(Column::Y)?];
        labels.extend([Column::Right, Column::Left].into_iter().filter_map(best));
        if labels.len() < 4 {
            labels.extend(best(Column::Width).or_else(|| best(Column::HalfWidth)));
        }
        Some(Self { row, labels })
    }

    /// Returns whether it can only be a heading. Words that spaces part may be a sentence.
    fn is_certain(&self) -> bool {
        let is_all_names = self.labels.len() == self.row.cells.len();
        self.labels[..2].iter().all(|(_, label)| !label.is_doubtful)
            && (is_all_names || self.row.separator() != b' ')
    }

    /// Returns whether it could be the heading of some rows, and they the points of a track.
    fn fits(&self, rows: &[Row<'_>]) -> bool {
        let is_alike = |row: &Row<'_>| {
            row.cells.len() <= self.row.cells.len()
                && (row.separator() == b' ') == (self.row.separator() == b' ')
        };
        let points = points_in(rows, [0, 1].map(|axis| self.labels[axis].0), None);
        let has_fraction = points.iter().flatten().any(|value| value.fract() != 0.0);
        rows.first().is_some_and(is_alike) && (has_fraction || is_circuit(&points))
    }

    /// Takes the units from a row such as `m,m,ft`, and returns whether the row is one.
    fn take_units(&mut self, row: &Row<'_>) -> bool {
        let unit_at = |index| Unit::named(row.cell(index));
        if self.labels[..2].iter().any(|&(index, _)| unit_at(index).is_none()) {
            return false;
        }
        for (index, label) in &mut self.labels {
            label.unit = unit_at(*index).or(label.unit);
        }
        true
    }

    /// Returns whether the rows begin with a number that has no name here, as some programs write
    /// them. The other reading of rows that are too long is that their last column has no name.
    fn omits_row_numbers(&self, rows: &[Row<'_>]) -> bool {
        let [x, y] = [0, 1].map(|axis| self.labels[axis].0);
        let is_track_at = |columns| is_circuit(&points_in(rows, columns, None));
        rows.iter().all(|row| row.cells.len() > self.row.cells.len())
            && numbers_rows(rows)
            && (x.min(y) == 0 || is_track_at([x + 1, y + 1]) && !is_track_at([x, y]))
    }

    /// Returns the table of this heading and the rows below it.
    fn into_table(mut self, mut rows: Vec<Row<'a>>, notices: Vec<String>) -> Table<'a> {
        if rows.first().is_some_and(|first| self.take_units(first)) {
            rows.remove(0);
        }
        let is_shifted = self.omits_row_numbers(&rows);
        let mut names = self.row.cells;
        if is_shifted {
            names.insert(0, String::new());
        }
        let mut table = Table { names, fields: Vec::new(), rows, notices };
        for (index, Label { column, unit, is_doubtful }) in self.labels {
            let index = index + usize::from(is_shifted);
            let name = table.describe(index);
            if is_doubtful {
                table.notices.push(format!("The column {name} was read as {}", column.name()));
            }
            let unit = unit.unwrap_or(Unit::METRE);
            if unit != Unit::METRE {
                table.notices.push(format!("The column {name} was converted to metres"));
            }
            table.fields.push(Field { column, index, unit });
        }
        table
    }
}

/// Returns the table below a heading, if there is one. A line that may be a title instead counts
/// only if no other is certain, and the rows below it look like a track and not a map of tiles.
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
