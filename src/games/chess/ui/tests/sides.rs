//! Tests of which way the board faces, and of the names that stand by it.

use super::steps::{ANA, BRUNO, START, ana_against_bruno, playing, sign_in, type_moves};
use crate::app::tests::driver::Driver;

/// Returns whether a widget stands above or below the board, and `None` if it does neither.
fn is_below_board(app: &Driver, name: &str) -> Option<bool> {
    let [board, rect] = ["Board", name].map(|name| app.rect(name));
    let is_by_board =
        board.x_range().expand(40.0).contains(rect.center().x) && !board.intersects(rect);
    is_by_board.then_some(rect.min.y > board.max.y)
}

#[test]
fn each_name_stands_on_its_own_side_of_the_board() {
    let app = ana_against_bruno();
    let places = ["Ana Sample", "Bruno Sample"].map(|name| is_below_board(&app, name));
    assert_eq!(places, [Some(true), Some(false)]);
}

#[test]
fn the_names_change_places_when_the_board_is_turned() {
    let mut app = ana_against_bruno();
    app.keys("Ctrl+B");
    let places = ["Ana Sample", "Bruno Sample"].map(|name| is_below_board(&app, name));
    assert_eq!(places, [Some(false), Some(true)]);
}

#[test]
fn captures_and_the_lead_stand_by_the_side_that_has_them() {
    let mut app = playing(START);
    type_moves(&mut app, "e4 e5 Nf3 d6 Nxe5 dxe5");
    let names = ["White has taken Black pawn", "Black has taken White knight", "Black leads by 2"];
    assert_eq!(
        names.map(|name| is_below_board(&app, name)),
        [Some(true), Some(false), Some(false)]
    );
    assert!(!app.shows("White leads"));
}

#[test]
fn a_promotion_counts_towards_the_lead() {
    let mut app = playing("8/P6k/7p/8/8/8/8/K7 w - - 0 1");
    type_moves(&mut app, "a8=Q");
    app.assert_shows("White leads by 8");
}

/// A position in which Black is to move.
const BLACK_TO_MOVE: &str = "r3k3/8/8/8/8/8/8/4K3 b - - 0 1";

/// Returns the rank at the bottom of the board.
fn nearest_rank(app: &Driver) -> u8 {
    if app.rect("h1").min.y > app.rect("h8").min.y { 1 } else { 8 }
}

#[test]
fn a_match_faces_whoever_has_signed_in() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "e4");
    for (document, rank) in [(BRUNO, 8), (ANA, 1)] {
        app = app.restarted();
        sign_in(&mut app, document);
        app.click("Game 1:");
        assert_eq!(nearest_rank(&app), rank);
    }
}

#[test]
fn a_puzzle_faces_the_side_to_move_and_stays_so() {
    let mut app = playing(BLACK_TO_MOVE);
    assert_eq!(nearest_rank(&app), 8);
    type_moves(&mut app, "Ra1");
    assert_eq!(nearest_rank(&app), 8);
}

#[test]
fn a_board_that_the_player_has_turned_stays_turned() {
    let mut app = playing(BLACK_TO_MOVE);
    app.keys("Ctrl+B");
    type_moves(&mut app, "Ra1");
    assert_eq!(nearest_rank(&app), 1);
}

#[test]
fn the_editors_board_is_as_it_was_after_a_game() {
    let mut app = playing(BLACK_TO_MOVE);
    app.keys("F5");
    assert_eq!(nearest_rank(&app), 1);
}
