//! Tests of the solver and the bots.

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    engine::Rng,
    games::four::rules::{
        Column, Level, Slot, State,
        tests::{after, classic},
    },
    grid::{Cell, Size, tests::seeded_config},
};

/// The most free cells that a search without pruning gets through quickly.
const ENDGAME_CELLS: usize = 8;

/// Returns the score by trying every game to its end.
fn plain_score(state: &State) -> i32 {
    if state.is_over() {
        return state.winner().map_or(0, |_| -(state.board().room_left() as i32 / 2 + 1));
    }
    let score_of = |column| {
        let mut next = state.clone();
        next.step(column).unwrap();
        -plain_score(&next)
    };
    state.open_columns().map(score_of).max().unwrap()
}

/// Adds a few blocks to a level and plays random moves, or gives `None` if no endgame comes of it.
fn random_endgame(mut level: Level, rng: &mut Rng) -> Option<State> {
    let Size { width, height } = level.board.size();
    for _ in 0..rng.below(4) {
        let cell = Cell::new(rng.below(width as usize) as i32, rng.below(height as usize) as i32);
        level.board.set(cell, Slot::Blocked);
    }
    let mut state = State::new(&level).ok()?;
    for _ in 0..600 {
        if state.board().room_left() <= ENDGAME_CELLS {
            break;
        }
        let mut next = state.clone();
        if next.step(Column(rng.below(width as usize) as u8)).is_ok() && !next.is_over() {
            state = next;
        }
    }
    (state.board().room_left() <= ENDGAME_CELLS).then_some(state)
}

#[test]
fn scores_follow_the_published_convention() {
    let best = Solver::new(1, &|_| false).best(&after(&classic(), "4455"));
    assert_eq!(best, Some(BestMove { score: 18, column: Some(Column(2)) }));
}

#[test]
fn a_solver_that_gives_up_has_no_score() {
    assert_eq!(Solver::new(1, &|_| true).score(&after(&classic(), "")), None);
}

proptest! {
    #![proptest_config(seeded_config(250))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(
        width in 3..=9,
        height in 3..=9,
        length in 3..=5usize,
        seed: u64,
    ) {
        let mut level = Level::empty("Any", Size::new(width, height));
        level.line_length = length;
        let Some(state) = random_endgame(level, &mut Rng::new(seed)) else { return Ok(()) };
        let expected = plain_score(&state);
        let mut solver = Solver::new(1, &|_| false);
        prop_assert_eq!(solver.sign(&state), Some(expected.signum()));
        let BestMove { score, column } = solver.best(&state).unwrap();
        prop_assert_eq!(score, expected);
        prop_assert_eq!(solver.score_of_move(&state, column.unwrap()), Some(expected));
    }
}

/// The benchmark plays longer matches, on the larger boards.
#[test]
fn each_bot_beats_the_one_below() {
    let start = State::new(&Level::empty("Small", Size::new(6, 5))).unwrap();
    for &[weaker, stronger] in Strength::VARIANTS.array_windows() {
        let mut lead = 0;
        for seed in 0..10 {
            let seats = if seed % 2 == 0 { [stronger, weaker] } else { [weaker, stronger] };
            if let Some(winner) = Strength::play_game(&seats, &start, seed, 20_000) {
                lead += if seats[winner] == stronger { 1 } else { -1 };
            }
        }
        assert!(lead >= 3, "{stronger:?} leads {weaker:?} by only {lead}");
    }
}
