//! Tests of the rules, and the positions that the analysis's tests share.

use super::{state::Refusal, *};
use crate::{
    engine::Rng,
    grid::{Cell, Size},
};

/// Returns the state after some moves, which are columns' numbers.
pub(crate) fn after(level: &Level, moves: &str) -> State {
    let mut state = State::new(level).unwrap();
    for digit in moves.bytes() {
        state.step(Column(digit - b'1')).unwrap();
    }
    state
}

/// Returns the empty board of 7 × 6.
pub(crate) fn classic() -> Level {
    Level::empty("Classic", Size::new(7, 6))
}

/// Returns a board on which the first player's discs are `bias` times as likely as any other slot.
fn random_board(size: Size, bias: usize, rng: &mut Rng) -> Board {
    let others = [Slot::Empty, Slot::Blocked, Slot::Disc(1), Slot::Disc(2)];
    Board::from_fn(size, |_| *others.get(rng.below(others.len() + bias)).unwrap_or(&Slot::Disc(0)))
}

#[test]
fn the_detectors_agree_on_every_size_and_line() {
    let mut rng = Rng::new(1);
    let mut boards_with_lines = 0;
    let sizes = Board::SIDE_LENGTHS
        .flat_map(|width| Board::SIDE_LENGTHS.map(move |height| Size::new(width, height)));
    for size in sizes {
        for length in Level::LINE_LENGTHS {
            for bias in [1, 3, 12, 40] {
                let board = random_board(size, bias, &mut rng);
                let cells = Detector::Modular.winning_cells(&board, length);
                assert_eq!(cells, Detector::Matrix.winning_cells(&board, length), "{board:?}");
                if !cells.is_empty() {
                    boards_with_lines += 1;
                }
            }
        }
    }
    assert!((300..1100).contains(&boards_with_lines), "both answers occur: {boards_with_lines}");
}

#[test]
fn a_line_wins() {
    let won = after(&classic(), "1122334");
    assert_eq!(won.winner(), Some(0));
    assert_eq!(won.winning_cells().len(), 4);
}

#[test]
fn a_move_after_a_win_is_refused() {
    assert_eq!(after(&classic(), "1122334").step(Column(0)), Err(Refusal::GameOver));
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    assert_eq!(after(&classic(), "162766737").winner(), None);
}

#[test]
fn a_full_column_is_refused() {
    assert_eq!(after(&classic(), "111111").step(Column(0)), Err(Refusal::Full(Column(0))));
}

#[test]
fn a_disc_rests_on_a_block() {
    let mut level = classic();
    level.board.set(Cell::new(0, 3), Slot::Blocked);
    assert_eq!(after(&level, "1").last_landing(), Some(Cell::new(0, 2)));
}

#[test]
fn a_floating_disc_is_an_error_and_a_floating_block_is_not() {
    let mut level = classic();
    level.board.set(Cell::new(0, 3), Slot::Blocked);
    level.board.set(Cell::new(4, 3), Slot::Disc(0));
    assert_eq!(level.check()[0].to_string(), "The disc at column 5, row 3 has nothing under it");
}
