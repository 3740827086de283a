//! Tests of turning, falling and locking.

use strum::VariantArray;

use super::played;
use crate::games::blocks::rules::{Kind, Piece, Position, Rules, piece::Turn, rule_set::STEP};

/// Returns the sorted cells of a level's first piece after some moves, each as `(x, y)`.
fn cells(rules: Rules, kind: Kind, moves: &str) -> [(i32, i32); 4] {
    let state = played(&format!("rules: {rules}, speed: 0, sequence: \"{kind}\""), moves);
    let mut cells = state.piece().unwrap().cells().map(|Position { x, y }| (x, y));
    cells.sort_unstable();
    cells
}

/// The Super Rotation System is also published as offsets for each facing, from which every kick
/// is a difference.
#[test]
fn the_kick_tables_are_those_that_the_published_offsets_give() {
    let common_offsets = [
        [(0, 0); 5],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0); 5],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let i_offsets = [
        [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
    ];
    let minus = |(x, y): (i32, i32), (other_x, other_y): (i32, i32)| (x - other_x, y - other_y);
    for &kind in Kind::VARIANTS.iter().filter(|&&kind| kind != Kind::O) {
        let offsets = if kind == Kind::I { i_offsets } else { common_offsets };
        for from in 0..4 {
            for (turn, quarters) in [(Turn::Clockwise, 1), (Turn::Anticlockwise, 3)] {
                let to = (from + quarters) % 4;
                let shift = |test: usize| minus(offsets[from][test], offsets[to][test]);
                let expected = std::array::from_fn(|test| minus(shift(test), shift(0)));
                let piece = Piece { facing: from as u8, ..Piece::entering(kind, Rules::Modern) };
                assert_eq!(piece.kicks(turn), expected, "{kind} from {from} to {to}");
            }
        }
    }
}

#[test]
fn a_piece_enters_point_up_by_the_modern_rules_and_point_down_by_the_classic() {
    assert_eq!(cells(Rules::Modern, Kind::T, ""), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    assert_eq!(cells(Rules::Classic, Kind::T, ""), [(4, 19), (5, 18), (5, 19), (6, 19)]);
}

#[test]
fn a_modern_piece_kicks_off_a_wall() {
    let kicked = cells(Rules::Modern, Kind::T, "cw, left 9, cw");
    assert_eq!(kicked, [(0, 19), (1, 18), (1, 19), (2, 19)]);
}

#[test]
fn a_classic_piece_cannot_turn_against_a_wall() {
    let blocked = cells(Rules::Classic, Kind::T, "ccw, left 9, ccw");
    assert_eq!(blocked, [(0, 18), (0, 19), (0, 20), (1, 19)]);
}

#[test]
fn an_o_does_not_turn() {
    assert_eq!(cells(Rules::Classic, Kind::O, "cw"), [(4, 18), (4, 19), (5, 18), (5, 19)]);
}

#[test]
fn the_classic_i_s_and_z_have_one_upright_facing() {
    for turn in ["cw", "ccw"] {
        assert_eq!(cells(Rules::Classic, Kind::I, turn), [(5, 18), (5, 19), (5, 20), (5, 21)]);
        assert_eq!(cells(Rules::Classic, Kind::S, turn), [(5, 19), (5, 20), (6, 18), (6, 19)]);
        assert_eq!(cells(Rules::Classic, Kind::Z, turn), [(5, 18), (5, 19), (6, 19), (6, 20)]);
    }
}

#[test]
fn the_classic_rules_ignore_a_hold_and_a_hard_drop() {
    let unmoved = cells(Rules::Classic, Kind::S, "");
    assert_eq!(cells(Rules::Classic, Kind::S, "cw 2, hold, drop"), unmoved);
}

#[test]
fn classic_pieces_fall_at_the_speeds_of_the_nes_game() {
    let steps_per_row = [
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2,
        2, 1,
    ];
    for (speed, steps) in steps_per_row.into_iter().enumerate() {
        let fields = format!("rules: Classic, speed: {speed}");
        let row_after = |steps| played(&fields, &format!("wait {steps}")).piece().unwrap().y;
        assert_eq!(row_after(5 * steps - 1), row_after(0) - 4, "speed {speed}");
        assert_eq!(row_after(5 * steps), row_after(0) - 5, "speed {speed}");
    }
}

#[test]
fn modern_gravity_follows_its_formula() {
    for speed in 1..=20 {
        let seconds = (0.8 - f64::from(speed - 1) * 0.007).powi(speed as i32 - 1);
        let expected = seconds * 60.0 * f64::from(STEP);
        let actual = f64::from(Rules::Modern.row_time(speed).unwrap());
        assert!((actual - expected).abs() < 1.01, "speed {speed}: {actual} against {expected}");
    }
}

#[test]
fn the_classic_speed_first_rises_when_it_does_in_the_nes_game() {
    let first_rise =
        |start| (0..).find(|&lines| Rules::Classic.speed_after(start, lines) > start).unwrap();
    let starts = [0, 5, 9, 12, 15, 16, 18, 19];
    assert_eq!(starts.map(first_rise), [10, 60, 100, 100, 100, 110, 130, 140]);
}

/// Returns the number of pieces locked after some moves, at a speed where pieces land at once.
fn locked_after(moves: &str) -> u32 {
    played("speed: 20, sequence: \"OO\"", moves).tally.pieces
}

#[test]
fn a_piece_locks_after_half_a_second_on_the_ground() {
    assert_eq!(locked_after("wait 29"), 0);
    assert_eq!(locked_after("wait 30"), 1);
}

#[test]
fn only_fifteen_moves_can_put_off_a_lock() {
    let to_and_fro = |moves: usize| -> String {
        ["wait 20, left, ", "wait 20, right, "].into_iter().cycle().take(moves).collect()
    };
    assert_eq!(locked_after(&(to_and_fro(15) + "wait 28")), 0);
    assert_eq!(locked_after(&(to_and_fro(16) + "wait 8")), 1);
}
