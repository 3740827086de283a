//! The columns of a centre line, and where a table has them.
//!
//! A *centre line* is a CSV table of the points along the middle of a track, in metres.

use super::cells;
use crate::formats::text::FieldSplitter;

/// The number of lines at the top of a table that may hold its heading.
const MAX_HEADING_LINES: usize = 32;
/// The number of bytes at the start of a line that are searched for the columns' names.
const MAX_HEADING_BYTES: usize = 1024;
/// The number of rows that must be points for a table without a heading to be a centre line.
const SAMPLE_ROWS: usize = 8;
/// The length in bytes of the longest such row.
const MAX_SAMPLE_ROW_BYTES: usize = 255;

/// A column of a centre line.
#[derive(Clone, Copy)]
pub(super) enum Column {
    X,
    Y,
    /// The width to the right of the line.
    Right,
    /// The width to the left of the line.
    Left,
}

impl Column {
    /// Returns the name that we write, and that messages use.
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x_m",
            Self::Y => "y_m",
            Self::Right => "w_tr_right_m",
            Self::Left => "w_tr_left_m",
        }
    }

    /// Returns the other name that a heading may give.
    fn short_name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Right => "right",
            Self::Left => "left",
        }
    }

    fn index_in(self, heading: &[String]) -> Option<usize> {
        heading.iter().position(|cell| cell == self.name() || cell == self.short_name())
    }
}

/// The place of a table's first row, and the index of each [`Column`] that it has.
pub(super) struct Layout {
    /// The number of lines before the rows of numbers.
    pub heading_lines: usize,
    pub x: usize,
    pub y: usize,
    pub right: Option<usize>,
    pub left: Option<usize>,
}

impl Layout {
    /// Returns the layout of a table, or `None` if the text is not a centre line.
    pub fn detect(text: &str, splitter: &mut FieldSplitter) -> Option<Self> {
        Self::from_heading(text, splitter).or_else(|| Self::from_numbers(text, splitter))
    }

    /// Looks for a line that names both coordinates.
    fn from_heading(text: &str, splitter: &mut FieldSplitter) -> Option<Self> {
        for (line, number) in text.lines().zip(1..=MAX_HEADING_LINES) {
            let start = &line[..line.floor_char_boundary(MAX_HEADING_BYTES)];
            let heading = cells::split(start, splitter);
            if let Some(x) = Column::X.index_in(&heading)
                && let Some(y) = Column::Y.index_in(&heading)
            {
                let right = Column::Right.index_in(&heading);
                let left = Column::Left.index_in(&heading);
                return Some(Self { heading_lines: number, x, y, right, left });
            }
        }
        None
    }

    /// Recognises a table without a heading, whose first rows are all two numbers or all four.
    fn from_numbers(text: &str, splitter: &mut FieldSplitter) -> Option<Self> {
        let mut rows: Vec<Vec<f64>> = Vec::new();
        for line in text.lines().take(SAMPLE_ROWS) {
            if line.len() > MAX_SAMPLE_ROW_BYTES {
                return None;
            }
            let cells = cells::split(line, splitter);
            rows.push(cells.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?);
        }
        // A map of tiles has whole numbers only.
        let has_fraction = rows.iter().flatten().any(|number| number.fract() != 0.0);
        if rows.len() < SAMPLE_ROWS || !has_fraction {
            return None;
        }
        let without_widths = Self { heading_lines: 0, x: 0, y: 1, right: None, left: None };
        if rows.iter().all(|row| row.len() == 2) {
            Some(without_widths)
        } else if rows.iter().all(|row| row.len() == 4) {
            Some(Self { right: Some(2), left: Some(3), ..without_widths })
        } else {
            None
        }
    }
}
