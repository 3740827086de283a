//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

use super::rules::{Position, State};

/// Counts the games of `depth` half moves from a FEN. Panics unless that is a legal position.
pub fn perft(fen: &str, depth: usize) -> usize {
    let position = Position::from_fen(fen).expect("the benchmark's FEN is well formed");
    let state = State::new(&position).expect("the benchmark's position is legal");
    state.perft(depth)
}
