//! Tests of setting up a position.

use egui::{Event, Modifiers};

use super::steps::{drag, editing};
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    games::chess::ui::game_ui::ChessUi,
};

/// A position in which White may castle kingside.
const READY_TO_CASTLE: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

/// Opens a board with two kings, and places a rook that checks the side which is not to move.
fn with_misplaced_rook() -> Driver {
    let mut app = editing("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    app.click("White rook");
    app.click("e4");
    app
}

/// Right-clicks a square.
fn right_click(app: &mut Driver, square: &str) {
    app.gesture(&[app.rect(square).center()], RIGHT, Modifiers::NONE);
}

#[test]
fn an_illegal_position_is_explained_and_cannot_be_played() {
    let mut app = with_misplaced_rook();
    app.assert_shows("Black is in check from the rook on e4, but it is White's move");
    app.keys("F5");
    app.assert_shows("The playtest cannot start");
}

#[test]
fn a_position_that_was_set_up_is_copied_as_fen() {
    let mut app = with_misplaced_rook();
    app.click("Move pieces");
    drag(&mut app, "e4", "h1");
    app.click("White may castle kingside");
    app.frame([Event::Copy]);
    assert_eq!(app.clipboard, READY_TO_CASTLE);
    app.assert_shows("Ready to play");
}

#[test]
fn a_right_click_removes_a_piece() {
    let mut app = editing(READY_TO_CASTLE);
    right_click(&mut app, "e8");
    app.assert_shows("Black has no king");
}

#[test]
fn a_pasted_fen_that_is_wrong_is_explained() {
    let mut app = editing(READY_TO_CASTLE);
    app.frame([Event::Paste("8/8 w".into())]);
    app.await_text("A FEN needs 8 ranks");
}

#[test]
fn a_removal_and_a_pasted_fen_are_an_undo_step_each() {
    let mut app = editing(READY_TO_CASTLE);
    right_click(&mut app, "e8");
    app.frame([Event::Paste("7k/8/8/8/8/8/8/Q6K w - - 0 1\n".into())]);
    app.await_text("a1 White queen");
    app.keys("Ctrl+Z Ctrl+Z");
    app.assert_shows("e8 Black king");
    app.assert_shows("h1 White rook");
}

#[test]
fn an_error_is_listed_beside_a_warning() {
    let app = editing("4k3/8/8/8/8/NNN5/PPPPPPPP/4K3 w - e6");
    app.assert_shows("No game could give White these pieces");
    app.assert_shows("En passant on e6 needs a pawn");
}

/// Returns the position in the editor, with the number of its undo steps.
fn edits(app: &Driver) -> (String, usize) {
    let history = &app.session::<ChessUi>().history;
    (history.level().position.to_string(), history.step_count())
}

#[test]
fn a_piece_is_dragged_from_the_palette_as_one_undo_step() {
    let mut app = editing(READY_TO_CASTLE);
    let way = ["Black queen", "a5", "b5", "c5"].map(|name| app.rect(name).center());
    app.gesture(&way, LEFT, Modifiers::NONE);
    assert_eq!(edits(&app), ("4k3/8/8/2q5/8/8/8/4K2R w K - 0 1".into(), 1));
}

#[test]
fn a_piece_from_the_palette_replaces_the_one_on_a_turned_board() {
    let mut app = editing(READY_TO_CASTLE);
    app.keys("Ctrl+B");
    drag(&mut app, "White knight", "h1");
    app.assert_shows("h1 White knight");
}

#[test]
fn a_drag_from_the_palette_leaves_the_tool_as_it_was() {
    let mut app = editing(READY_TO_CASTLE);
    drag(&mut app, "White pawn", "a2");
    drag(&mut app, "a2", "a3");
    assert_eq!(edits(&app), ("4k3/8/8/8/8/P7/8/4K2R w K - 0 1".into(), 2));
}

#[test]
fn a_piece_from_the_palette_that_is_dropped_off_the_board_does_nothing() {
    let mut app = editing(READY_TO_CASTLE);
    let way = ["Black queen", "c5", "Spanish"].map(|name| app.rect(name).center());
    app.gesture(&way, LEFT, Modifiers::NONE);
    assert_eq!(edits(&app), (READY_TO_CASTLE.into(), 0));
}

#[test]
fn escape_cancels_a_drag_from_the_palette() {
    let mut app = editing(READY_TO_CASTLE);
    let [tile, square] = ["Black queen", "c5"].map(|name| app.rect(name).center());
    app.frame([Event::PointerMoved(tile)]);
    app.frame([Driver::button(tile, LEFT, true, Modifiers::NONE)]);
    app.frame([Event::PointerMoved(square)]);
    app.keys("Escape");
    app.frame([Driver::button(square, LEFT, false, Modifiers::NONE)]);
    app.frames(2);
    assert_eq!(edits(&app), (READY_TO_CASTLE.into(), 0));
}
