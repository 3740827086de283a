//! Splitting of a centre line's rows into cells, in any of the dialects that spreadsheets write.
//!
//! A *centre line* is a CSV table of the points along the middle of a track.

use crate::formats::text::{FieldSplitter, has_sound_quotes};

/// The separators that are looked for, in order. A line with none of them is split at spaces.
///
/// The comma comes last, since it may be a decimal mark where semicolons or tabs separate cells.
const SEPARATORS: [u8; 3] = *b";\t,";
/// The most cells that are read from one line.
const MAX_CELLS: usize = 32;

/// Returns a line's cells up to the last that holds anything, without padding or quotes.
///
/// A `#` at the start of the line is dropped, since a heading may be written as a comment.
pub(super) fn split(line: &str, splitter: &mut FieldSplitter) -> Vec<String> {
    let separator = separator_of(line);
    let fields = splitter.split(line.trim().trim_start_matches('#'), separator);
    let mut cells: Vec<String> = Vec::new();
    for (index, mut field) in fields.iter().enumerate() {
        if index == 0 {
            field = field.trim_start_matches(['#', '"']);
        }
        let cell = field.trim_matches(['"', ' ', '\u{a0}']);
        match cells.last_mut() {
            // Where spaces part the cells, the unit of `x (m)` belongs to the name before it.
            Some(name) if separator == b' ' && cell.starts_with(['(', '[']) => {
                name.push(' ');
                name.push_str(cell);
            }
            _ if separator == b' ' && cell.is_empty() => {}
            _ => cells.push(cell.replace('−', "-")),
        }
        if cells.len() == MAX_CELLS {
            break;
        }
    }
    while cells.pop_if(|last| last.is_empty()).is_some() {}
    cells
}

/// Returns a line's separator, passing over any that is only inside quoted fields.
pub(super) fn separator_of(line: &str) -> u8 {
    let holds = |text: &str, separator: u8| text.contains(char::from(separator));
    let parts_fields = |&separator: &u8| {
        line.split('"').step_by(2).any(|outside_quotes| holds(outside_quotes, separator))
    };
    if line.contains('"')
        && let Some(separator) = SEPARATORS.into_iter().find(parts_fields)
        && has_sound_quotes(line, separator)
    {
        return separator;
    }
    SEPARATORS.into_iter().find(|&separator| holds(line, separator)).unwrap_or(b' ')
}
