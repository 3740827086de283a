//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use crate::{
    formats::{BuiltInLevels, Notation},
    grid::Size,
};

/// The score after some columns of 7 × 6, and the positions visited, from an empty table.
pub fn four_score(moves: &str) -> (Option<i32>, u64) {
    let mut state =
        crate::games::four::rules::State::new(&crate::games::four::rules::Four::starter()).unwrap();
    crate::games::four::rules::Four::read_inputs(moves)
        .unwrap()
        .for_each(|column| state.step(column).unwrap());
    let mut solver = crate::games::four::analysis::Solver::new(128, &|_| false);
    (solver.score(&state), solver.nodes)
}

/// The games that a bot wins and loses against those one strength below it, taking each seat in turn.
pub fn four_match(players: usize, weaker: usize, games: u64) -> [usize; 2] {
    let size = if players == 2 { Size::new(7, 6) } else { Size::new(9, 7) };
    let start = crate::games::four::rules::State::new(&crate::games::four::rules::Level {
        players,
        ..crate::games::four::rules::Level::empty("", size)
    })
    .unwrap();
    let mut tally = [0; 2];
    for seed in 0..games {
        let seat = seed as usize % players;
        let seats = [0, 1, 2].map(|other| {
            crate::games::four::analysis::Strength::ALL[weaker + usize::from(other == seat)]
        });
        let winner =
            crate::games::four::analysis::Strength::play_game(&seats, &start, seed, 500_000);
        winner.into_iter().for_each(|winner| tally[usize::from(winner != seat)] += 1);
    }
    tally
}
