//! A stack as rows of text, from its top row down.
//!
//! A cell is `.` if it is free, `#` if it is stone, and otherwise the letter of its piece.
//!
//! The *stack* is the cells that have come to rest, and *stone* is a cell that came from no piece.

use crate::{
    engine::wording::excerpt,
    games::blocks::rules::{Kind, Position, Stack, Tile, VISIBLE_ROWS, WIDTH},
    language::Message,
};

/// The most characters of a faulty row that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// Returns the rows of a stack.
pub(super) fn write(stack: &Stack) -> Vec<String> {
    let row = |y| (0..WIDTH).map(|x| write_cell(stack.get(Position { x, y }))).collect();
    (0..stack.height()).rev().map(row).collect()
}

/// Reads a stack, or returns a message about the first fault from the bottom.
pub(super) fn read(rows: &[String]) -> Result<Stack, Message> {
    if rows.len() > VISIBLE_ROWS as usize {
        return Err(message!("blocks-file-tall-stack", rows = rows.len(), limit = VISIBLE_ROWS));
    }
    let mut stack = Stack::default();
    for (row, y) in rows.iter().rev().zip(0..) {
        if row.chars().count() != WIDTH as usize {
            let row = excerpt(row, LONGEST_QUOTE);
            return Err(message!("blocks-file-row", row, width = WIDTH));
        }
        for (symbol, x) in row.chars().zip(0..) {
            stack.set(Position { x, y }, read_cell(symbol)?);
        }
    }
    Ok(stack)
}

/// Returns the symbol for a cell.
pub(crate) fn write_cell(tile: Option<Tile>) -> char {
    match tile {
        None => '.',
        Some(Tile::Stone) => '#',
        Some(Tile::Piece(kind)) => kind.letter(),
    }
}

/// Returns the tile that a symbol stands for, which is `None` for a free cell.
pub(crate) fn read_cell(symbol: char) -> Result<Option<Tile>, Message> {
    match (symbol, Kind::from_letter(symbol)) {
        ('.', _) => Ok(None),
        ('#', _) => Ok(Some(Tile::Stone)),
        (_, Some(kind)) => Ok(Some(Tile::Piece(kind))),
        (_, None) => Err(message!("blocks-file-cell", symbol = excerpt(&symbol.to_string(), 1))),
    }
}
