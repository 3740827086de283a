//! Tests of the problems that a check finds.

use super::{level, stack_of};
use crate::{engine::Game, games::blocks::Blocks};

/// Returns the codes of the problems of the level whose file has these fields.
fn codes(fields: &str) -> Vec<&'static str> {
    Blocks::check(&level(fields)).iter().map(|problem| problem.code).collect()
}

/// Returns the fields of a puzzle in which these pieces must clear two cells away.
fn puzzle(sequence: &str) -> String {
    format!("goal: Clear, stack: [\"##........\"], sequence: \"{sequence}\", afterwards: Stop")
}

#[test]
fn a_full_row_is_reported() {
    assert_eq!(codes("stack: [\"##########\"]"), ["full-row"]);
}

#[test]
fn a_stack_in_the_way_of_the_first_piece_is_reported() {
    assert_eq!(codes(&format!("rules: Classic, {}", stack_of("....##....", 20))), ["no-entry"]);
}

#[test]
fn a_level_without_pieces_is_reported() {
    assert_eq!(codes("afterwards: Repeat"), ["no-pieces"]);
}

#[test]
fn a_goal_that_counting_rules_out_is_reported() {
    for fields in [
        "goal: Lines(0)",
        "goal: Lines(2), sequence: \"IIII\", afterwards: Stop",
        "goal: Score(9000), sequence: \"IIO\", afterwards: Stop",
        "goal: Clear, stack: [\"###.......\"]",
        &puzzle("I"),
    ] {
        assert_eq!(codes(fields), ["goal"], "{fields}");
    }
}

#[test]
fn a_puzzle_is_reported_only_if_it_has_no_solution() {
    assert_eq!(codes(&puzzle("IS")), ["unwinnable"]);
    assert_eq!(codes(&puzzle("II")), [""; 0]);
}

#[test]
fn a_timed_endless_level_is_reported() {
    assert_eq!(codes("timed: true"), ["never-timed"]);
}

#[test]
fn a_puzzle_that_falls_too_fast_to_play_is_reported() {
    let terms = "rules: Classic, speed: 29, goal: Lines(4), sequence: \"I\", afterwards: Stop";
    assert_eq!(codes(&format!("{terms}, {}", stack_of(".#########", 14))), ["too-quick"]);
}
