use proptest::prelude::*;

use super::*;
use crate::{
    engine::Rng,
    games::four::analysis::{Solver, Strength},
    grid::{Cell, Size, tests::seeded},
};

fn after(level: &Level, moves: &str) -> State {
    let mut state = State::new(level).unwrap();
    moves.bytes().for_each(|digit| state.step(Column(digit - b'1')).unwrap());
    state
}

fn classic() -> Level {
    Level::empty("Classic", Size::new(7, 6))
}

fn plain_score(state: &State) -> i32 {
    if state.is_over() {
        return state.winner().map_or(0, |_| -(state.board().room_left() as i32 / 2 + 1));
    }
    let score = |column| {
        let mut next = state.clone();
        next.step(column).unwrap();
        -plain_score(&next)
    };
    state.open_columns().map(score).max().unwrap()
}

#[test]
fn the_detectors_agree_on_every_size_and_line() {
    let (mut rng, mut with_lines) = (Rng::new(1), 0);
    for (width, height) in
        Board::SIDES.flat_map(|width| Board::SIDES.map(move |height| (width, height)))
    {
        for (line, bias) in Level::LINES.flat_map(|line| [1, 3, 12, 40].map(|bias| (line, bias))) {
            let others = [Slot::Empty, Slot::Blocked, Slot::Disc(1), Slot::Disc(2)];
            let board = Board::from_fn(Size::new(width, height), |_| {
                *others.get(rng.below(4 + bias)).unwrap_or(&Slot::Disc(0))
            });
            let cells = Detector::Modular.winning_cells(&board, line);
            assert_eq!(cells, Detector::Matrix.winning_cells(&board, line), "{board:?}");
            with_lines += usize::from(!cells.is_empty());
        }
    }
    assert!((300..1100).contains(&with_lines), "both answers are tried: {with_lines}");
}

#[test]
fn a_line_wins_and_does_not_wrap_round_the_edge() {
    let won = after(&classic(), "1122334");
    assert_eq!(
        (won.winner(), won.winning_cells().len(), won.clone().step(Column(0))),
        (Some(0), 4, Err(Refusal::GameOver))
    );
    assert_eq!(after(&classic(), "162766737").winner(), None);
    assert_eq!(after(&classic(), "111111").step(Column(0)), Err(Refusal::Full(Column(0))));
}

#[test]
fn a_disc_rests_on_a_block_and_a_floating_one_is_an_error() {
    let mut level = classic();
    level.board.set(Cell::new(0, 3), Slot::Blocked);
    assert_eq!(after(&level, "1").last(), Some(Cell::new(0, 2)));
    level.board.set(Cell::new(4, 3), Slot::Disc(0));
    assert_eq!(level.check()[0].to_string(), "The disc at column 5, row 3 has nothing under it");
}

#[test]
fn scores_follow_the_published_convention() {
    assert_eq!(
        Solver::new(1, &|_| false).best(&after(&classic(), "4455")),
        Some((18, Some(Column(2))))
    );
    assert_eq!(Solver::new(1, &|_| true).score(&after(&classic(), "")), None);
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_solver_agrees_with_a_plain_search(width in 3..=9, height in 3..=9, line in 3..=5usize, seed: u64) {
        let (mut level, mut rng) = (Level { line, ..Level::empty("Any", Size::new(width, height)) }, Rng::new(seed));
        for _ in 0..rng.below(4) {
            level.board.set(Cell::new(rng.below(width as usize) as i32, rng.below(height as usize) as i32), Slot::Blocked);
        }
        let Ok(mut state) = State::new(&level) else { return Ok(()) };
        for _ in 0..600 {
            let mut next = state.clone();
            if state.board().room_left() > 8 && next.step(Column(rng.below(width as usize) as u8)).is_ok() && !next.is_over() {
                state = next;
            }
        }
        if state.board().room_left() <= 8 {
            let (expected, mut solver) = (plain_score(&state), Solver::new(1, &|_| false));
            prop_assert_eq!(solver.sign(&state), Some(expected.signum()));
            let (score, column) = solver.best(&state).unwrap();
            prop_assert_eq!((score, solver.value_of(&state, column.unwrap())), (expected, Some(expected)));
        }
    }
}

/// The benchmark plays longer matches, on the larger boards.
#[test]
fn each_bot_beats_the_one_below() {
    let start = State::new(&Level::empty("Small", Size::new(6, 5))).unwrap();
    for pair in Strength::ALL.windows(2) {
        let lead = |seed: u64| {
            let stronger = seed as usize % 2;
            let winner =
                Strength::contest(&[pair[1 - stronger], pair[stronger]], &start, seed, 20_000);
            winner.map_or(0, |winner| if winner == stronger { 1 } else { -1 })
        };
        assert!((0..10).map(lead).sum::<i32>() >= 3, "{pair:?}");
    }
}
