//! Reads plain text as a room: checks the limits on its lines, hands it to the reader of tables or
//! of drawn maps, and warns if walls and floor seem to be swapped.
//!
//! `choices` are the user's answers about how to read the file, and `vocabulary` is the game's
//! types of object.

use super::{map, row::MAX_PROSE_LINES};
use crate::{
    formats::{
        FormatError,
        import::{Choices, table},
        room_text::past_limit,
        sketch::{Sketch, Vocabulary},
        text::Line,
    },
    grid::{MAX_SIDE, Room},
};

/// The longest line, in bytes. No row of the widest room takes more, even as a table of words.
const MAX_LINE_BYTES: usize = 16 * MAX_SIDE as usize;
/// The most lines that are not blank. It is twice the tallest room's rows, with the titles and
/// notes that may be round them.
const MAX_LINES: usize = 2 * MAX_SIDE as usize + MAX_PROSE_LINES;
/// The characters of a blank line: a space, a no-break space and DOS's end-of-file mark.
const BLANKS: [char; 3] = [' ', '\u{a0}', '\u{1a}'];

/// Reads text as a table if some character separates its cells, and else as a drawn map.
pub(crate) fn read(
    text: &str,
    choices: &Choices,
    vocabulary: Vocabulary,
) -> Result<Sketch, FormatError> {
    let lines = non_blank_lines(text)?;
    let mut sketch = match table::detect_separator(&lines, vocabulary) {
        Some(separator) => table::read(&lines, separator, choices, vocabulary)?,
        None => map::read(&lines, choices, vocabulary)?,
    };
    if looks_inside_out(&sketch.room) {
        sketch.notices.push(message!("import-inside-out"));
    }
    Ok(sketch)
}

/// Returns the lines that are not blank, or refuses text that is binary or too large for a room.
fn non_blank_lines(text: &str) -> Result<Vec<Line<'_>>, FormatError> {
    let mut lines = Vec::new();
    for (text, number) in text.split('\n').zip(1..) {
        if text.trim_matches(BLANKS).is_empty() {
            continue;
        }
        if text.contains('\0') {
            let cause = message!("import-unknown-kind");
            return Err(FormatError::new(cause));
        }
        let line = Line { number, text };
        if text.trim_end().len() > MAX_LINE_BYTES {
            return Err(line.error(past_limit(message!("import-long-line"))));
        }
        if lines.len() == MAX_LINES {
            return Err(line.error(past_limit(message!("import-many-rows"))));
        }
        lines.push(line);
    }
    Ok(lines)
}

/// Returns whether a room's edge is all free and its middle mostly wall.
///
/// 1 is usually a wall, but some files use it for the floor.
fn looks_inside_out(room: &Room) -> bool {
    let inverted = Room::new(room.walls());
    let middle = inverted.size().area().grown(-1);
    let middle_cells = middle.map_or(0, |middle| middle.size().cell_count());
    inverted.has_outer_wall() && inverted.floor().count() * 2 > middle_cells
}
