//! The text in a table's cells, and what it means.
//!
//! A known word is one such as `wall` or `floor`, or a type of object in the game's `Vocabulary`.

use crate::formats::{
    import::{
        legend::{EMPTY, Meaning},
        symbols::meaning_of,
    },
    sketch::Vocabulary,
    text::Fields,
};

/// The number that Tiled exports for a cell without a tile.
pub(super) const NO_TILE: &str = "-1";

/// Returns a line's cells, without padding or quotes. If `separator` is a space, a run of spaces
/// counts as one.
pub(super) fn cells_of<'a>(fields: &'a Fields<'_>, separator: u8) -> Vec<&'a str> {
    let fields = fields.iter().filter(|field| separator != b' ' || !field.is_empty());
    fields.map(|field| plain_spelling(field.trim().trim_matches('"').trim())).collect()
}

/// Returns `0`, `1` or `-1` for a spreadsheet's spelling of one of them, and else the cell itself.
///
/// A spreadsheet may write 1 as `1.0`, `1,0` or `1.00E+00`, and -1 with a true minus sign.
fn plain_spelling(cell: &str) -> &str {
    if cell.len() <= 2 || !cell.contains(['.', ',', 'E', 'e', '−']) {
        return cell;
    }
    match cell.replace(',', ".").replace('−', "-").parse::<f64>() {
        Ok(0.0) => "0",
        Ok(1.0) => "1",
        Ok(-1.0) => NO_TILE,
        _ => cell,
    }
}

/// Returns whether a cell could be part of a grid: at most one character, an integer or a known
/// word.
pub(super) fn is_grid_value(cell: &str, vocabulary: Vocabulary) -> bool {
    let is_word = cell.bytes().all(|letter| letter.is_ascii_alphabetic());
    cell.chars().nth(1).is_none()
        || cell.parse::<i64>().is_ok()
        || (is_word && Meaning::of_name(cell, vocabulary) != Meaning::Unknown)
}

/// Returns the name that messages give to a cell's value.
pub(super) fn name(cell: &str) -> String {
    if cell.is_empty() { EMPTY.into() } else { cell.into() }
}

/// Returns what a cell customarily stands for.
pub(super) fn meaning(cell: &str, vocabulary: Vocabulary) -> Meaning {
    let mut letters = cell.chars();
    match (letters.next(), letters.next()) {
        (None, _) => Meaning::Free,
        (Some(symbol), None) => meaning_of(symbol, vocabulary),
        _ if cell == NO_TILE => Meaning::Free,
        _ => Meaning::of_name(cell, vocabulary),
    }
}
