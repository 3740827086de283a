//! Tests of choosing what a pawn becomes.

use egui::Rect;

use super::steps::{drag, playing};
use crate::{app::tests::driver::Driver, games::chess::ui::game_ui::ChessUi};

/// A position in which each side has a pawn about to promote.
const PAWN_RACE: &str = "8/1P6/6k1/8/8/2K5/7p/8 w - - 0 1";

/// Drags White's pawn to the last rank.
fn promoting_on_b8() -> Driver {
    let mut app = playing(PAWN_RACE);
    drag(&mut app, "b7", "b8");
    app
}

/// Drags Black's pawn to the last rank, which is at the bottom.
fn promoting_on_h1() -> Driver {
    let mut app = playing(PAWN_RACE);
    drag(&mut app, "c3", "c4");
    drag(&mut app, "h2", "h1");
    app
}

/// Returns the places of the four pieces, from the queen to the knight.
fn offered(app: &Driver) -> [Rect; 4] {
    ["Queen", "Rook", "Bishop", "Knight"].map(|name| app.rect(name))
}

/// Returns the number of moves made, and whether the pieces are still offered.
fn progress(app: &Driver) -> (usize, bool) {
    (app.timeline::<ChessUi>().len(), app.shows("Knight"))
}

#[test]
fn four_pieces_hang_from_a_square_at_the_top() {
    let app = promoting_on_b8();
    assert_eq!(offered(&app), ["b8", "b7", "b6", "b5"].map(|square| app.rect(square)));
}

#[test]
fn four_pieces_rise_from_a_square_at_the_bottom() {
    let app = promoting_on_h1();
    assert_eq!(offered(&app), ["h1", "h2", "h3", "h4"].map(|square| app.rect(square)));
}

#[test]
fn the_arrows_go_the_way_that_the_pieces_lie() {
    let mut app = promoting_on_h1();
    app.keys("Up Space");
    app.assert_shows("h1 Black rook");
}

#[test]
fn the_click_that_moves_the_pawn_does_not_also_pick_the_queen() {
    let mut app = playing(PAWN_RACE);
    app.click("b7");
    app.click("b8");
    assert_eq!(progress(&app), (0, true));
    app.click("b8");
    app.assert_shows("b8 White queen");
}

#[test]
fn a_letter_of_the_chosen_language_picks_its_piece() {
    let mut app = playing(PAWN_RACE);
    app.click("Spanish");
    drag(&mut app, "b7", "b8");
    app.type_text("t");
    app.assert_shows("b8 White rook");
}

#[test]
fn escape_calls_a_promotion_off() {
    let mut app = promoting_on_b8();
    app.keys("Escape");
    assert_eq!(progress(&app), (0, false));
}

#[test]
fn a_click_elsewhere_calls_a_promotion_off_and_lifts_nothing() {
    let mut app = promoting_on_b8();
    app.click("c3");
    app.click("c4");
    assert_eq!(progress(&app), (0, false));
}
