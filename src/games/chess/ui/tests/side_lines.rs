//! Tests of looking at other lines during a match, and of taking moves back.

use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    rivals::stored,
    steps::{BRUNO, ana_against_bruno, drag, sign_in, type_moves},
};
use crate::app::tests::driver::Driver;

/// The moves of the match that the tests begin with.
const MOVES: &str = "Nf3 Nf6 Nc3 Nc6";

/// Plays [`MOVES`] in game 1, restarts the program, continues the game and clicks its first move.
fn looking_at_move_1() -> Driver {
    let mut app = ana_against_bruno();
    type_moves(&mut app, MOVES);
    let mut app = app.restarted();
    sign_in(&mut app, BRUNO);
    app.click("Game 1:");
    app.click("Nf3");
    app
}

/// Does what [`looking_at_move_1`] does, and tries the line `d5 d4` from there.
fn on_a_side_line() -> Driver {
    let mut app = looking_at_move_1();
    type_moves(&mut app, "d5");
    app.click("Only try this line");
    type_moves(&mut app, "d4");
    app
}

/// Fails unless game 1 has these moves, is unfinished and still ranks.
#[track_caller]
fn assert_match_is(app: &Driver, moves: &str) {
    let (game, stored_moves) = stored(app, 1);
    assert_eq!(stored_moves, moves);
    assert_eq!([game.is_finished, game.is_assisted], [false, false]);
}

#[test]
fn another_reply_asks_first_and_escape_leaves_the_match_as_it_was() {
    let mut app = looking_at_move_1();
    drag(&mut app, "d7", "d5");
    app.assert_shows("A take-back removes 3 half moves from the stored game");
    app.keys("Escape");
    app.assert_shows("d7 Black pawn");
    assert_match_is(&app, MOVES);
}

#[test]
fn enter_answers_with_a_side_line_and_never_with_a_take_back() {
    let mut app = looking_at_move_1();
    type_moves(&mut app, "d5");
    app.keys("Enter");
    app.assert_shows("Side line · Game 1 · White to move");
    assert_match_is(&app, MOVES);
}

#[test]
fn a_side_line_that_ends_in_mate_is_not_stored() {
    let mut app = on_a_side_line();
    type_moves(&mut app, "f6 Ne5 g5 e4 a6 Qh5");
    app.assert_shows("Side line · White wins by checkmate");
    assert_match_is(&app, MOVES);
    assert_eq!(app.records().finished_games("chess", None).unwrap(), []);
}

#[test]
fn the_match_goes_on_and_still_ranks_after_a_side_line() {
    let mut app = on_a_side_line();
    app.click("Back to the game");
    type_moves(&mut app, "e4");
    assert_match_is(&app, "Nf3 Nf6 Nc3 Nc6 e4");
}

#[test]
fn switching_among_branches_stores_nothing() {
    let mut app = on_a_side_line();
    let before = stored(&app, 1);
    app.click("Line 1");
    app.assert_shows("c6 Black knight");
    app.click("Line 2");
    app.assert_shows("d4 White pawn");
    assert_eq!(stored(&app, 1), before);
}

#[test]
fn the_keys_of_the_timeline_and_of_undo_store_nothing() {
    let mut app = on_a_side_line();
    let before = stored(&app, 1);
    app.keys("Backspace Ctrl+Z Ctrl+Y Ctrl+Home");
    type_moves(&mut app, "e4");
    app.keys("Ctrl+Home Ctrl+End");
    app.assert_shows("e4 White pawn");
    assert_eq!(stored(&app, 1), before);
}

#[test]
fn playing_the_stored_moves_again_asks_nothing_and_does_not_mark_the_match() {
    let mut app = looking_at_move_1();
    type_moves(&mut app, "Nf6 Nc3 Nc6 e4");
    assert_match_is(&app, "Nf3 Nf6 Nc3 Nc6 e4");
}

#[test]
fn nobody_can_resign_while_looking_back() {
    let mut app = looking_at_move_1();
    let can_resign =
        |app: &Driver| !app.harness.get_by_label("Resign…").accesskit_node().is_disabled();
    assert!(!can_resign(&app));
    app.keys("Ctrl+End");
    assert!(can_resign(&app));
}

#[test]
fn a_side_line_becomes_the_match_only_once_that_is_confirmed() {
    let mut app = on_a_side_line();
    app.click("Take back…");
    app.assert_shows("A take-back removes 3 half moves from the stored game");
    assert_match_is(&app, MOVES);
    app.click("Take the moves back");
    let (game, moves) = stored(&app, 1);
    assert_eq!(moves, "Nf3 d5 d4");
    assert!(game.is_assisted);
}

#[test]
fn another_promotion_asks_before_it_replaces_the_stored_one() {
    let mut app = ana_against_bruno();
    let moves = "a4 b5 axb5 a6 bxa6 Bb7 axb7 h6 bxa8=Q";
    type_moves(&mut app, moves);
    app.keys("Backspace");
    drag(&mut app, "b7", "a8");
    app.click("Rook");
    app.assert_shows("A take-back removes 1 half move from");
    assert_match_is(&app, moves);
}

#[test]
fn a_take_back_after_the_end_begins_another_game() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "f3 e5 g4 Qh4");
    let before = stored(&app, 1);
    app.keys("Backspace");
    type_moves(&mut app, "d5");
    app.assert_shows("The result stands");
    app.click("Take the moves back");
    assert_eq!(stored(&app, 1), before);
    assert_eq!(stored(&app, 2).1, "f3 e5 g4 d5");
}

#[test]
fn playing_again_from_a_side_line_stores_a_new_game() {
    let mut app = on_a_side_line();
    app.keys("F4");
    type_moves(&mut app, "c4");
    assert_match_is(&app, MOVES);
    assert_eq!(stored(&app, 2).1, "c4");
}
