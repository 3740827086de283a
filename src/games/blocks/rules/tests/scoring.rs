//! Tests of points, bonuses and T-spins.

use super::{play, played, stack_of};
use crate::games::blocks::rules::{Clear, Event, Phase, Rules, Spin};

/// A row with one gap, which an upright I fills from where it enters.
const SHAFT: &str = "#####.####";
/// A stack with a slot under an overhang, where a T clears two rows.
const DOUBLE_SLOT: &str = "[\"..##......\", \"###...####\", \"####.#####\"]";

#[test]
fn modern_points_grow_with_the_rows_and_the_speed() {
    let points = |lines| Clear::new(lines, Spin::None).points(Rules::Modern, 3);
    assert_eq!([1, 2, 3, 4].map(points), [300, 900, 1500, 2400]);
}

#[test]
fn t_spins_have_tables_of_their_own() {
    let points = |spin, lines| Clear::new(lines, spin).points(Rules::Modern, 1);
    assert_eq!([0, 1, 2, 3].map(|lines| points(Spin::Full, lines)), [400, 800, 1200, 1600]);
    assert_eq!([0, 1, 2].map(|lines| points(Spin::Mini, lines)), [100, 200, 400]);
}

#[test]
fn classic_points_are_those_of_the_nes_game() {
    let points = |lines| Clear::new(lines, Spin::None).points(Rules::Classic, 9);
    assert_eq!([1, 2, 3, 4].map(points), [400, 1000, 3000, 12_000]);
}

#[test]
fn quads_chain_back_to_back_and_in_a_combo() {
    let fields = format!("speed: 0, sequence: \"II\", {}", stack_of(SHAFT, 8));
    let state = played(&fields, "cw, drop, wait 18, cw, drop, wait 18");
    assert_eq!(state.tally.score, 800 + 1200 + 50 + 2 * 2 * 17);
    assert_eq!(state.stack.count(), 0);
}

#[test]
fn a_classic_quad_pays_for_its_soft_drop_and_delays_the_next_piece() {
    let fields = format!("rules: Classic, speed: 0, sequence: \"I\", {}", stack_of(SHAFT, 8));
    let state = played(&fields, "cw, wait 47, soft 36");
    assert_eq!(state.tally.score, 1200 + 17);
    assert_eq!(state.phase, Phase::BetweenPieces(10 + 18));
}

/// Returns the spin, the rows and the points of a T that the moves lock in a stack.
fn lock_t(stack: &str, moves: &str) -> Option<(Spin, u32, u64)> {
    let mut state = played(&format!("speed: 0, sequence: \"T\", stack: {stack}"), "");
    play(&mut state, moves).into_iter().find_map(|event| match event {
        Event::Locked { clear, points, .. } => Some((clear.spin, clear.lines, points)),
        _ => None,
    })
}

#[test]
fn a_t_that_turns_into_three_corners_is_a_spin() {
    assert_eq!(lock_t(DOUBLE_SLOT, "cw, soft 60, cw, drop"), Some((Spin::Full, 2, 1200)));
}

#[test]
fn a_t_that_only_drops_is_no_spin() {
    assert_eq!(lock_t(DOUBLE_SLOT, "cw, drop"), Some((Spin::None, 1, 100)));
}

#[test]
fn a_spin_with_a_free_corner_beside_the_point_is_a_mini() {
    let stack = r#"[".#########"]"#;
    assert_eq!(lock_t(stack, "left 3, soft 60, cw, drop"), Some((Spin::Mini, 1, 200)));
}

#[test]
fn a_kick_makes_a_triple_spin() {
    let stack = "[\"##........\", \"#.........\", \"#.########\", \"#..#######\", \"#.########\"]";
    assert_eq!(lock_t(stack, "soft 52, left 2, cw, drop"), Some((Spin::Full, 3, 1600)));
}
