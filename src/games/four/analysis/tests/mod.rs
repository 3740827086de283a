//! Tests of the solver and the bots.

mod book;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use proptest::prelude::*;
use strum::VariantArray;

use super::{cores::Cores, *};
use crate::{
    engine::{Job, Rng},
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
        let mut next = state.clone();
        next.step(column.unwrap()).unwrap();
        prop_assert_eq!(plain_score(&next), -expected);
    }
}

/// Returns a solver whose threads share out even the smallest search.
fn with_threads(gives_up: cores::GivesUp<'_>) -> Solver<'_> {
    let mut solver = Solver::new(1, gives_up);
    solver.cores = Some(Cores::eager(4));
    solver
}

/// Returns each position of a seeded game on a small board, from its fifth disc on.
fn small_game(level: &Level, seed: u64) -> Vec<State> {
    let mut state = State::new(level).unwrap();
    let mut rng = Rng::new(seed);
    let mut positions = Vec::new();
    while !state.is_over() {
        positions.push(state.clone());
        state.step(Strength::Casual.choose_repeatably(&state, &mut rng, 0)).unwrap();
    }
    positions.into_iter().skip(5).collect()
}

#[test]
fn several_threads_find_the_same_scores_and_moves_as_one() {
    for seed in 0..6 {
        for state in small_game(&Level::empty("Small", Size::new(5, 4)), seed) {
            assert_eq!(
                with_threads(&|_| false).best(&state),
                Solver::new(1, &|_| false).best(&state)
            );
        }
    }
}

#[test]
fn several_threads_keep_to_one_budget() {
    let mut solver = with_threads(&|nodes| nodes > 50_000);
    assert_eq!(solver.score(&after(&classic(), "")), None);
    assert!((50_000..100_000).contains(&solver.nodes), "it visited {}", solver.nodes);
}

#[test]
fn searches_that_were_given_up_leave_nothing_false_in_the_table() {
    let state = after(&Level::empty("Small", Size::new(5, 5)), "3");
    let limit = AtomicU64::new(0);
    let gives_up = |nodes| nodes > limit.load(Relaxed);
    let mut solver = with_threads(&gives_up);
    let found = (1..100).find_map(|round| {
        limit.store(solver.nodes + round * 200, Relaxed);
        solver.best(&state)
    });
    assert_eq!(found, Solver::new(1, &|_| false).best(&state));
}

#[test]
fn what_was_proved_before_a_move_shortens_the_search_after_it() {
    let level = Level::empty("Small", Size::new(5, 5));
    let nodes_after = |moves, memory: &Memory| {
        let search = ColumnSearch::new(after(&level, moves));
        search.run(memory, &Job::default())
    };
    let memory = Memory::new(1);
    nodes_after("333311", &memory);
    let with_memory = nodes_after("3333115", &memory);
    let without = nodes_after("3333115", &Memory::new(1));
    assert!(with_memory < without, "{with_memory} positions against {without}");
}

#[test]
fn what_was_proved_on_one_layout_is_not_used_on_another() {
    let mut plain = Level::empty("Small", Size::new(4, 4));
    plain.line_length = 3;
    plain.board.set(Cell::new(1, 3), Slot::Disc(1));
    let mut blocked = plain.clone();
    blocked.board.set(Cell::new(1, 3), Slot::Blocked);
    let longer = Level { line_length: 4, ..plain.clone() };
    let wider = Level { board: plain.board.resized(Size::new(5, 4)), ..plain.clone() };
    let memory = Memory::new(1);
    for level in [&plain, &blocked, &plain, &longer, &plain, &wider] {
        for column in ["", "1", "2", "3", "4"] {
            let state = after(level, column);
            let expected = Solver::new(1, &|_| false).score(&state);
            assert_eq!(memory.solver(&state, &|_| false).score(&state), expected);
        }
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
