//! Numbered lines of a file, and the messages that refer to them.

use crate::{engine::wording::excerpt, formats::FormatError, language::Message};

/// One line of a file, without its line end.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// The line's place in the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Returns an error at the start of this line.
    pub fn error(self, cause: impl Into<Message>) -> FormatError {
        FormatError::at((self.number, 1), cause)
    }

    /// Returns the notice that this line was not read as part of a map.
    pub fn left_out_notice(self) -> Message {
        let text = excerpt(self.text.trim(), 40);
        message!("files-line-left-out", line = self.number.to_string(), text)
    }
}

/// Refuses the first row whose width is not the median. A row is a line and its width in cells.
pub(crate) fn require_equal_widths<'a>(
    rows: impl Iterator<Item = (Line<'a>, usize)> + Clone,
) -> Result<(), FormatError> {
    let mut widths: Vec<usize> = rows.clone().map(|(_, width)| width).collect();
    widths.sort_unstable();
    let median = widths.get(widths.len() / 2).copied().unwrap_or(0);
    for (line, width) in rows {
        if width != median {
            let cause = message!("files-uneven-row", cells = width, usual = median.to_string());
            return Err(line.error(cause));
        }
    }
    Ok(())
}
