//! Entry points to the game's internals for `benches/`. They are not part of the public API.
//!
//! The *well* is the pit that pieces fall into. The I piece is the long, straight one.

use super::rules::{Blocks, Kind, Level, Position, State, Tile, WIDTH};
pub use super::ui::test_support::store_many_games;
use crate::formats::{BuiltInLevels, LevelFormat, Notation};

/// The number of rows that are filled at the start.
const FILLED_ROWS: i32 = 17;
/// The column that is left free, from 0 at the left, which an upright I piece drops into.
const FREE_COLUMN: i32 = 5;

/// Returns a function that drops a piece to clear four rows of a nearly full well, and steps on to
/// the next piece. That function returns the number of rows cleared.
pub fn crowded_blocks() -> impl FnMut() -> usize {
    let mut level = Level { sequence: [Kind::I].into(), ..Blocks::starter() };
    for y in 0..FILLED_ROWS {
        for x in (0..WIDTH).filter(|&x| x != FREE_COLUMN) {
            level.stack.set(Position { x, y }, Some(Tile::Stone));
        }
    }
    let start = State::new(&level, 1).expect("the level has no errors");
    // Turn the I upright, drop it, and wait out the steps for which full rows are on show.
    let inputs: Vec<_> =
        Blocks::read_inputs("cw+drop, wait 18").expect("the moves are well formed").collect();
    move || {
        let mut state = start.clone();
        for &input in &inputs {
            state.step(input).expect("the game is not over");
        }
        state.tally.lines as usize
    }
}

/// Returns the text of the level that most of the games of [`store_many_games`] are on.
pub fn starting_level() -> String {
    Blocks::write_level(&Blocks::starter())
}
