//! Entry points to the game's internals for `benches/`. They are not part of the public API.

use strum::VariantArray;

use super::{
    analysis::{Strength, play_out},
    rules::{Position, State},
};

/// Counts the games of `depth` half moves from a position in Forsyth–Edwards Notation, which is the
/// usual test of a move generator. Panics unless the position is legal.
pub fn perft(fen: &str, depth: usize) -> usize {
    let position = Position::from_fen(fen).expect("the benchmark's FEN is well formed");
    let state = State::new(&position).expect("the benchmark's position is legal");
    state.perft(depth)
}

/// Plays `games` games of one bot against the bot one strength below it, with each colour in turn.
/// Returns `[won, lost]` for the stronger. `weaker` is the index of the other's strength.
pub fn bots_match(weaker: usize, games: u64) -> [usize; 2] {
    let start = State::new(&Position::standard()).expect("the standard position is legal");
    let mut won = 0;
    let mut lost = 0;
    for seed in 0..games {
        let seat = seed as usize % 2;
        let mut strengths = [Strength::VARIANTS[weaker]; 2];
        strengths[seat] = Strength::VARIANTS[weaker + 1];
        match play_out(&start, strengths, seed).ending().and_then(|ending| ending.winner()) {
            Some(winner) if winner as usize == seat => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
    }
    [won, lost]
}
