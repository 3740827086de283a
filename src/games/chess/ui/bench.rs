//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

pub fn perft(fen: &str, depth: usize) -> usize {
    crate::games::chess::rules::State::new(
        &crate::games::chess::rules::Position::from_fen(fen).unwrap(),
    )
    .unwrap()
    .perft(depth)
}
