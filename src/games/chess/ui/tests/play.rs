//! Tests of making moves and ending a game.

use super::steps::{drag, playing, type_moves};
use crate::games::chess::{rules::Language, ui::settings::ChessSettings};

/// A position in which `Rd1` is legal for the rook and, in Spanish, for the king.
const ROOK_AND_KING: &str = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1";
/// A position in which White may castle, and each side has a pawn about to promote.
const PAWN_RACE: &str = "4k3/1P6/8/8/8/8/7p/R3K3 w Q - 0 1";

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut app = playing(ROOK_AND_KING);
    drag(&mut app, "a1", "c3");
    app.assert_shows("A rook does not move from a1 to c3");
    drag(&mut app, "e8", "e7");
    app.assert_shows("is Black's, and it is White's move");
}

#[test]
fn the_letters_switch_only_when_they_are_chosen() {
    let mut app = playing(ROOK_AND_KING);
    type_moves(&mut app, "Td1");
    app.assert_shows("is in Spanish letters, but English ones are chosen");
    app.assert_shows("White: Ke1 Ra1");
    app.click("Spanish");
    type_moves(&mut app, "Rd1");
    app.assert_shows("White: Rd1 Ta1");
    app.assert_shows("Black: Re8");
    app.assert_shows("d1 White king");
}

#[test]
fn the_chosen_letters_are_remembered() {
    let mut app = playing(ROOK_AND_KING);
    app.click("Spanish");
    let app = app.restarted();
    let settings = &app.harness.state().context.settings;
    assert_eq!(settings.game::<ChessSettings>().chosen_letters, Some(Language::Spanish));
}

#[test]
fn a_king_that_is_moved_two_squares_castles() {
    let mut app = playing(PAWN_RACE);
    app.click("e1");
    app.click("c1");
    app.assert_shows("c1 White king");
    app.assert_shows("d1 White rook");
}

#[test]
fn turning_the_board_round_puts_white_at_the_top() {
    let mut app = playing(PAWN_RACE);
    app.keys("Ctrl+B");
    let second_rank = app.rect("h2").center().y;
    let eighth_rank = app.rect("e8").center().y;
    assert!(second_rank < eighth_rank, "{second_rank} is not above {eighth_rank}");
}

#[test]
fn a_pawn_dragged_on_a_turned_board_is_promoted_by_the_keys() {
    let mut app = playing(PAWN_RACE);
    type_moves(&mut app, "O-O-O");
    app.keys("Ctrl+B");
    drag(&mut app, "h2", "h1");
    app.keys("Down Down Down Enter");
    app.assert_shows("h1 Black knight");
}

#[test]
fn a_pawn_whose_move_was_typed_is_promoted_by_a_click() {
    let mut app = playing(PAWN_RACE);
    type_moves(&mut app, "b8");
    app.click("Bishop");
    app.assert_shows("b8 White bishop");
}

#[test]
fn one_game_ends_by_resignation_and_the_next_by_an_agreed_draw() {
    let mut app = playing(PAWN_RACE);
    type_moves(&mut app, "O-O-O");
    app.click("Resign…");
    app.click("Black resigns");
    app.assert_shows("White wins by resignation");
    app.keys("F4");
    app.click("Draw…");
    app.click("Agree to a draw");
    app.assert_shows("Drawn by agreement");
    app.assert_shows("Stored as game 2");
}

#[test]
fn a_pinned_game_breaks_when_an_edit_makes_a_move_illegal() {
    let mut app = playing(ROOK_AND_KING);
    drag(&mut app, "a1", "a5");
    app.keys("Ctrl+P");
    app.await_text("Pinned “Unfinished after 1 turn”");
    app.keys("F5");
    app.click("White pawn");
    app.click("a3");
    app.await_text("breaks at step 1");
}
