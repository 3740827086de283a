//! Entry points to the game's internals for `benches/`. They are not part of the public API.

use strum::VariantArray;

use super::{
    analysis::{Solver, Strength},
    rules::{Four, Level, State},
};
use crate::{
    formats::{BuiltInLevels, Notation},
    grid::Size,
};

/// The size of the solver's table of positions.
const TABLE_MEGABYTES: usize = 128;
/// The positions that the strongest bot may search for each move of a match.
const MATCH_NODES: u64 = 500_000;

/// Solves the standard board after `moves`, which are columns' digits, with an empty table. Returns
/// the score, and the number of positions visited. Panics unless the moves are legal.
pub fn four_score(moves: &str) -> (Option<i32>, u64) {
    let mut state = State::new(&Four::starter()).expect("the standard board is playable");
    for column in Four::read_inputs(moves).expect("the benchmark's moves are columns") {
        state.step(column).expect("the benchmark's moves are legal");
    }
    // The solver never gives up.
    let mut solver = Solver::new(TABLE_MEGABYTES, &|_| false);
    let score = solver.score(&state);
    (score, solver.nodes)
}

/// Plays `games` games of one bot against bots one strength below it, with the stronger taking each
/// seat in turn. Returns `[won, lost]` for the stronger. `weaker` is the index of the others'
/// strength, from 0 for the weakest.
pub fn four_match(players: usize, weaker: usize, games: u64) -> [usize; 2] {
    let size = if players == 2 { Size::new(7, 6) } else { Size::new(9, 7) };
    let level = Level { players, ..Level::empty("", size) };
    let start = State::new(&level).expect("an empty board is playable");
    let mut won = 0;
    let mut lost = 0;
    for seed in 0..games {
        let seat = seed as usize % players;
        let mut seats = [Strength::VARIANTS[weaker]; Level::MAX_PLAYERS];
        seats[seat] = Strength::VARIANTS[weaker + 1];
        match Strength::play_game(&seats, &start, seed, MATCH_NODES) {
            Some(winner) if winner == seat => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
    }
    [won, lost]
}
