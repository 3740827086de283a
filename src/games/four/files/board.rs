//! A board as rows of text, from the top down, with one symbol for each *slot*, which is the
//! contents of a cell.

use crate::{
    engine::wording::excerpt,
    games::four::rules::{Board, Slot},
    grid::Size,
    language::Message,
};

/// Each symbol, with the slot that it stands for.
const SYMBOLS: [(char, Slot); 5] = [
    ('.', Slot::Empty),
    ('#', Slot::Blocked),
    ('1', Slot::Disc(0)),
    ('2', Slot::Disc(1)),
    ('3', Slot::Disc(2)),
];

/// Returns a board's rows as text.
pub(super) fn write_rows(board: &Board) -> Vec<String> {
    let rows = board.slots().chunks(board.size().width as usize);
    rows.map(|row| row.iter().copied().map(symbol_of).collect()).collect()
}

/// Reads a board from its rows, or says what is wrong with them.
pub(super) fn read_rows(rows: &[String]) -> Result<Board, Message> {
    let size = measure(rows)?;
    let symbols = rows.iter().flat_map(|row| row.chars());
    let slots = symbols.map(slot_of).collect::<Result<Vec<Slot>, Message>>()?;
    Ok(Board::from_fn(size, |cell| slots[size.index(cell)]))
}

/// Returns the size of the rows, if they make a rectangle that a board may have.
fn measure(rows: &[String]) -> Result<Size, Message> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let height = rows.len();
    let is_allowed =
        |side: usize| i32::try_from(side).is_ok_and(|side| Board::SIDE_LENGTHS.contains(&side));
    if !is_allowed(width) || !is_allowed(height) {
        return Err(message!(
            "four-file-size",
            width = width.to_string(),
            height = height.to_string(),
            least = Board::SIDE_LENGTHS.start(),
            most = Board::SIDE_LENGTHS.end()
        ));
    }
    if let Some(uneven) = rows.iter().position(|row| row.chars().count() != width) {
        return Err(message!("four-file-uneven-row", row = uneven + 1));
    }
    Ok(Size::new(width as i32, height as i32))
}

/// Returns the symbol that stands for a slot.
fn symbol_of(slot: Slot) -> char {
    SYMBOLS.iter().find(|&&(_, known)| known == slot).map_or('?', |&(symbol, _)| symbol)
}

/// Returns the slot that a symbol stands for.
fn slot_of(symbol: char) -> Result<Slot, Message> {
    match SYMBOLS.iter().find(|&&(known, _)| known == symbol) {
        Some(&(_, slot)) => Ok(slot),
        None => Err(message!("four-file-symbol", symbol = excerpt(&symbol.to_string(), 1))),
    }
}
