//! The symbols of a Sokoban *board*, the drawing of one level, and the expansion of its run-length
//! encoding. The *pusher* is Sokoban's player.
//!
//! In that encoding `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row.

use crate::{
    engine::wording::excerpt,
    formats::{FormatError, room_text::past_limit, text::Line},
    grid::MAX_SIDE,
    language::Message,
};

/// The symbol of a wall.
pub(super) const WALL: u8 = b'#';
/// The symbol of bare floor, and of the ground outside the walls.
pub(super) const FLOOR: u8 = b' ';
/// The symbols of the pusher, off a goal and on one.
pub(super) const PUSHERS: [u8; 2] = *b"@+";
/// The symbols of a box, off a goal and on one.
pub(super) const BOXES: [u8; 2] = *b"$*";
/// The symbols of a goal: bare, under a box and under the pusher.
pub(super) const GOALS: [u8; 3] = *b".*+";
/// The symbol that ends a row within a line.
const ROW_END: u8 = b'|';
/// The most symbols in a board once it is expanded, with the end of each row.
const MAX_SYMBOLS: usize = (MAX_SIDE as usize + 2) * MAX_SIDE as usize;
/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 64;

/// Returns the usual symbol for a character that stands for a cell, since files have several for
/// some: `p` is `@`, and `-` is a space. It is `None` for any other character.
pub(super) fn symbol_of(letter: char) -> Option<u8> {
    match letter {
        '#' | '@' | '+' | '$' | '*' | '.' => Some(letter as u8),
        'p' => Some(b'@'),
        'P' => Some(b'+'),
        'b' => Some(b'$'),
        'B' => Some(b'*'),
        ' ' | '-' | '_' | '\u{a0}' => Some(FLOOR),
        _ => None,
    }
}

/// Returns whether a text has a character that stands for one of some symbols.
pub(super) fn has_any(text: &str, symbols: &[u8]) -> bool {
    text.chars().filter_map(symbol_of).any(|symbol| symbols.contains(&symbol))
}

/// Returns whether a character may be in a board, as a cell or as part of the encoding.
pub(super) fn is_board_character(letter: char) -> bool {
    symbol_of(letter).is_some() || matches!(letter, '0'..='9' | '(' | ')' | '|')
}

/// Returns a line without any `;` comment, trailing blanks and DOS's end-of-file mark.
pub(super) fn without_comment(line: &str) -> &str {
    let drawn = line.split(';').next().unwrap_or_default();
    drawn.trim_end_matches(|letter: char| letter.is_whitespace() || letter == '\u{1a}')
}

/// Returns the rows that a board's lines stand for, in the usual symbols.
pub(super) fn expand<'a>(
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Vec<u8>>, FormatError> {
    let mut symbols = Vec::new();
    for line in lines {
        expand_line(without_comment(line.text), &mut symbols).map_err(|cause| line.error(cause))?;
        if symbols.last().is_some_and(|&last| last != ROW_END) {
            symbols.push(ROW_END);
        }
    }
    symbols.pop();
    Ok(symbols.split(|&symbol| symbol == ROW_END).map(<[u8]>::to_vec).collect())
}

/// Appends the symbols that a line stands for. An error is the cause, without a position.
fn expand_line(text: &str, symbols: &mut Vec<u8>) -> Result<(), Message> {
    // For each open bracket, where its symbols start and how many times they are wanted.
    let mut groups: Vec<(usize, usize)> = Vec::new();
    let mut count: Option<usize> = None;
    for letter in text.chars() {
        if let Some(digit) = letter.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let times = count.take().unwrap_or(1);
        match letter {
            _ if times == 0 => return Err(message!("import-repeats-nothing")),
            '(' if groups.len() == MAX_DEPTH => {
                return Err(message!("import-brackets-too-deep", limit = MAX_DEPTH));
            }
            '(' => groups.push((symbols.len(), times)),
            ')' if times > 1 => return Err(message!("import-number-before-bracket")),
            ')' => {
                let (start, times) =
                    groups.pop().ok_or_else(|| message!("import-unopened-bracket"))?;
                repeat_end(symbols, start, times)?;
            }
            _ => {
                let start = symbols.len();
                symbols.push(if letter == '|' { ROW_END } else { cell_symbol(letter)? });
                repeat_end(symbols, start, times)?;
            }
        }
    }
    if count.is_some() {
        return Err(message!("import-trailing-number"));
    }
    if groups.is_empty() { Ok(()) } else { Err(message!("import-unclosed-bracket")) }
}

/// Returns the usual symbol for a character, or says why it is no cell.
fn cell_symbol(letter: char) -> Result<u8, Message> {
    symbol_of(letter).ok_or_else(|| match letter {
        '\t' => message!("import-tab-in-row"),
        _ => message!("import-not-sokoban", letter = excerpt(&letter.to_string(), 1)),
    })
}

/// Repeats the symbols from `start` on, so that they are there `times` times in all.
fn repeat_end(symbols: &mut Vec<u8>, start: usize, times: usize) -> Result<(), Message> {
    let end = symbols.len();
    let wanted = (end - start).saturating_mul(times).saturating_add(start);
    if wanted > MAX_SYMBOLS {
        return Err(past_limit(message!("import-board-too-large")));
    }
    while symbols.len() < wanted {
        symbols.extend_from_within(start..end);
    }
    Ok(())
}
