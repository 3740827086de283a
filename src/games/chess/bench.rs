//! Entry points to the game's internals for `benches/`. They are not part of the public API.

use super::rules::{Position, State};

/// Counts the games of `depth` half moves from a position in Forsyth–Edwards Notation, which is the
/// usual test of a move generator. Panics unless the position is legal.
pub fn perft(fen: &str, depth: usize) -> usize {
    let position = Position::from_fen(fen).expect("the benchmark's FEN is well formed");
    let state = State::new(&position).expect("the benchmark's position is legal");
    state.perft(depth)
}
