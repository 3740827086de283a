//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use crate::formats::{BuiltInLevels, Notation};

/// Drops a piece that clears four rows of a nearly full well, and steps on to the next piece.
pub fn crowded_blocks() -> impl FnMut() -> usize {
    use crate::games::blocks::rules::{Blocks, Kind, Level, State, Tile};
    let mut level = Level { sequence: [Kind::I].into(), ..Blocks::starter() };
    (0..170)
        .filter(|cell| cell % 10 != 5)
        .for_each(|cell| level.stack.set((cell % 10, cell / 10), Some(Tile::Stone)));
    let start = State::new(&level, 1).unwrap();
    let inputs: Vec<_> = Blocks::read_inputs("cw+drop, wait 18").unwrap().collect();
    move || {
        let mut state = start.clone();
        inputs.iter().for_each(|&input| _ = state.step(input).unwrap());
        state.tally.lines as usize
    }
}
