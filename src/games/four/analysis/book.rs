//! The opening book: the exact scores of the first positions on the standard board.
//!
//! A book is text, with a line for each position: moves that lead to it, and its score for the
//! player to move. One line stands for a position, its mirror image, and both with the players'
//! discs and turn exchanged.

use std::{collections::BTreeMap, sync::LazyLock};

use super::bits::{self, Geometry};
use crate::{
    games::four::rules::{Column, Level, Slot, State},
    grid::Size,
};

/// The size of the only board that a book is about.
const SIZE: Size = Size::new(7, 6);
/// What a book has in place of the moves that lead to the empty board.
pub(super) const NO_MOVES: &str = "start";

/// The book that comes with the program, which `examples/four_book.rs` makes.
pub(super) static SHIPPED: LazyLock<Book> = LazyLock::new(|| {
    Book::read(include_str!("../../../../assets/four-in-a-row-book.txt")).unwrap_or_default()
});

/// Returns a position's score for the player to move, if the shipped book has it.
pub(super) fn score(state: &State) -> Option<i32> {
    let key = key(state)?;
    SHIPPED.scores.get(&key).copied()
}

/// The scores of some positions.
#[derive(Default)]
pub(super) struct Book {
    /// The scores, by [`key`].
    pub scores: BTreeMap<u64, i32>,
}

impl Book {
    /// Reads a book's text, in which `#` begins a line of comment. The error is the number of the
    /// first line that makes no sense.
    pub fn read(text: &str) -> Result<Self, usize> {
        let mut book = Self::default();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
            if !line.is_empty() && !line.starts_with('#') {
                let (key, score) = read_line(line).ok_or::<usize>(number)?;
                book.scores.insert(key, score);
            }
        }
        Ok(book)
    }
}

/// Returns the key and the score that a line of a book gives.
fn read_line(line: &str) -> Option<(u64, i32)> {
    let (moves, score) = line.split_once(' ')?;
    let state = position_after(if moves == NO_MOVES { "" } else { moves })?;
    Some((key(&state)?, score.trim().parse().ok()?))
}

/// Returns the standard board after some columns' digits, or `None` if they cannot be played.
pub(super) fn position_after(moves: &str) -> Option<State> {
    let mut state = State::new(&Level::empty("", SIZE)).ok()?;
    for digit in moves.bytes() {
        state.step(Column(digit.checked_sub(b'1').filter(|&index| index < 9)?)).ok()?;
    }
    Some(state)
}

/// Returns a number that a position shares only with those that play alike, or `None` unless it has
/// the standard board and rules.
pub(super) fn key(state: &State) -> Option<u64> {
    let is_standard = state.board().size() == SIZE
        && state.line_length() == Level::DEFAULT_LINE_LENGTH
        && state.players() == 2
        && !state.board().slots().contains(&Slot::Blocked);
    if !is_standard {
        return None;
    }
    let geometry = Geometry::<u64>::of(state);
    let key = geometry.key(bits::discs(state, state.turn()), bits::filled(state));
    Some(key.min(geometry.mirrored(key)))
}
