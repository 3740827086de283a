//! Tests of setting up a position.

use egui::{Event, Modifiers};

use super::steps::{drag, editing};
use crate::app::tests::driver::{Driver, RIGHT};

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
