//! What `check` says of the pinned games in levels of games other than Exorcism.

use crate::{Folder, Outcome};

const BLOCKS: &str = include_str!("../frozen/blocks-v2.ron");
const CHESS: &str = include_str!("../frozen/chess-v2.ron");
const FOUR: &str = include_str!("../frozen/four-in-a-row-v2.ron");

/// Checks a level after replacing some of its text.
fn check_edited(level: &str, old: &str, new: &str) -> Outcome {
    assert!(level.contains(old), "{old} is not in the level");
    Folder::with("a.ron", &level.replacen(old, new, 1)).run("check a.ron")
}

#[track_caller]
fn assert_reports(checked: &Outcome, status: i32, words: &str) {
    assert_eq!(checked.status, status, "{}{}", checked.out, checked.err);
    assert!(checked.out.contains(words), "{}", checked.out);
}

#[test]
fn the_frozen_pins_hold() {
    for level in [BLOCKS, CHESS, FOUR] {
        assert_eq!(Folder::with("a.ron", level).run("check a.ron").out, "a.ron: ok\n");
    }
}

#[test]
fn a_figure_that_differs_fails_the_check_at_its_step() {
    let checked = check_edited(BLOCKS, "\"###....###\"", "\"##.....###\"");
    assert_reports(&checked, 1, "breaks at step 3: `lines` is 0, where it was 1");
}

#[test]
fn a_move_that_is_now_illegal_fails_the_check() {
    assert_reports(&check_edited(CHESS, "8/8/R3K3", "P7/8/R3K3"), 1, "breaks at step 1");
}

#[test]
fn a_game_that_now_ends_sooner_fails_the_check() {
    let checked = check_edited(FOUR, "line: 4", "line: 3");
    assert_reports(&checked, 1, "breaks at step 5: the game is won by player 1 already");
}

#[test]
fn a_broken_pin_fails_the_check_of_a_pack() {
    let folder = Folder::with("a.ron", &FOUR.replace("line: 4", "line: 3"));
    folder.write("a.pack", r#"(version: 1, name: "A", levels: ["a.ron"])"#);
    assert_reports(&folder.run("check a.pack"), 1, "breaks at step 5");
}

#[test]
fn moves_that_cannot_be_read_break_their_pin() {
    let checked = check_edited(BLOCKS, "drop", "dorp");
    assert_reports(&checked, 1, "breaks at step 0: its moves cannot be read");
}

#[test]
fn no_break_spaces_among_moves_are_spaces() {
    let checked = check_edited(BLOCKS, "wait 2, drop", "wait\u{a0}2,\u{a0}drop");
    assert_reports(&checked, 0, "a.ron: ok");
}

#[test]
fn a_pin_past_the_limit_of_steps_is_not_played() {
    let checked = check_edited(BLOCKS, "drop", "wait 100000, drop");
    assert_reports(&checked, 1, "past the limit of 100,000 steps");
}

#[test]
fn too_many_pins_are_refused() {
    let pins = format!("pins: [{}", r#"(name: "", moves: ""),"#.repeat(100));
    check_edited(FOUR, "pins: [", &pins).assert_fails(2, "past the limit of 100");
}

#[test]
fn a_file_of_version_1_ignores_its_pins_with_a_warning() {
    let checked = check_edited(FOUR, "version: 2", "version: 1");
    assert_reports(&checked, 0, "`pins` is read only with `version: 2`");
}
