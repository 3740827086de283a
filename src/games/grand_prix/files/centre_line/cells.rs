//! Splitting of a centre line's rows into cells, in any of the dialects that spreadsheets write.

use crate::formats::text::{FieldSplitter, has_sound_quotes};

/// The separators that are looked for, in order. A line with none of them is split at spaces.
///
/// The comma comes last, since it is a decimal point where semicolons or tabs part the cells.
const SEPARATORS: [u8; 3] = *b";\t,";
/// The most cells that are read from one line.
const MAX_CELLS: usize = 32;

/// Returns a line's cells in lower case, with numbers spelt as Rust parses them.
///
/// A `#` at the start of the line is dropped, since a heading may be written as a comment.
pub(super) fn split(line: &str, splitter: &mut FieldSplitter) -> Vec<String> {
    let separator = separator_of(line);
    let fields = splitter.split(line.trim().trim_start_matches('#'), separator);
    let mut cells = Vec::new();
    for (index, mut field) in fields.iter().enumerate() {
        if index == 0 {
            field = field.trim_start_matches(['#', '"']);
        }
        let cell = field.trim_matches(['"', ' ', '\u{a0}']);
        if separator != b' ' || !cell.is_empty() {
            cells.push(cell.to_lowercase().replace('−', "-"));
        }
        if cells.len() == MAX_CELLS {
            break;
        }
    }
    if cells.iter().any(|cell| cell.contains(',')) {
        replace_decimal_commas(&mut cells, separator);
    }
    cells
}

/// Makes a decimal point of each comma in a row's cells, unless it may group thousands.
///
/// It may in `"1,200",7.5`, where it is left for the caller to refuse.
fn replace_decimal_commas(cells: &mut [String], separator: u8) {
    if separator == b',' && cells.iter().any(|cell| has_decimal_point(cell)) {
        return;
    }
    for cell in cells {
        *cell = cell.replace(',', ".");
    }
}

/// Returns a line's separator, passing over any that is only inside quoted fields.
fn separator_of(line: &str) -> u8 {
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

/// Returns whether a cell is a number that is written with a decimal point.
fn has_decimal_point(cell: &str) -> bool {
    cell.contains('.') && cell.parse::<f64>().is_ok()
}
