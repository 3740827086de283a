//! Tests of the list of moves, and of what shares its panel.

use egui::{Rect, Role};
use egui_kittest::{
    Node,
    kittest::{NodeT, Queryable},
};

use super::steps::{START, ana_against_bruno, playing, type_moves, watching};
use crate::app::tests::driver::Driver;

/// Opens a game of `rounds` times four moves by the knights, and then `e4 e5`.
fn watching_long_game(rounds: usize) -> Driver {
    watching(&format!("{}e4 e5 *", "Nf3 Nf6 Ng1 Ng8 ".repeat(rounds)))
}

/// Returns the places of the buttons of a move in the list.
fn listed(app: &Driver, name: &str) -> Vec<Rect> {
    let buttons = app.harness.query_all_by_role(Role::Button);
    let has_name = |button: &Node<'_>| {
        button.accesskit_node().label().is_some_and(|label| label.trim() == name)
    };
    buttons.filter(has_name).map(|button| button.rect()).collect()
}

/// Returns the number of rows in the list that hold a move by White's knight.
fn knight_rows(app: &Driver) -> usize {
    listed(app, "Nf3").len() + listed(app, "Ng1").len()
}

#[test]
fn the_list_fills_the_panel_down_to_the_buttons_at_its_foot() {
    let mut app = watching_long_game(40);
    app.keys("F11 Ctrl+End");
    let screen = app.harness.ctx.content_rect();
    let gaps = [
        app.rect("Turn round").min.y - listed(&app, "e5")[0].max.y,
        screen.max.y - app.rect("Listing").max.y,
    ];
    assert!(gaps.iter().all(|gap| (0.0..60.0).contains(gap)), "the gaps are {gaps:?}");
    assert!(knight_rows(&app) > 15, "there are {} rows", knight_rows(&app));
}

#[test]
fn the_longest_game_has_only_the_rows_in_view_and_shows_the_current_move() {
    let mut app = watching_long_game(4999);
    app.keys("Ctrl+End");
    assert!(app.paints_text("9999."));
    assert!((5..40).contains(&knight_rows(&app)), "there are {} rows", knight_rows(&app));
    app.keys("Ctrl+Home");
    assert!(!app.paints_text("9999."));
}

#[test]
fn the_list_has_the_new_line_after_another_move_is_tried() {
    let mut app = playing(START);
    type_moves(&mut app, "Nf3 Nf6 Nc3");
    app.keys("Backspace Backspace");
    type_moves(&mut app, "Nh6");
    let counts = ["Nf3", "Nf6", "Nc3", "Nh6"].map(|name| listed(&app, name).len());
    assert_eq!(counts, [1, 0, 0, 1]);
}

#[test]
fn another_line_is_listed_in_the_words_of_chess() {
    let mut app = ana_against_bruno();
    type_moves(&mut app, "Nf3 Nf6");
    app.keys("Backspace");
    type_moves(&mut app, "d5");
    app.click("Only try this line");
    app.assert_shows("Line 1 from 1... Nf6");
    for word in ["Branch", "step", "shared", "Playtest"] {
        assert!(!app.paints_text(word), "the screen says {word}");
    }
}

#[test]
fn the_listing_is_a_click_away_in_a_match() {
    let mut app = ana_against_bruno();
    assert!(!app.shows("White: Ke1"));
    app.click("Listing");
    app.click("Spanish");
    app.assert_shows("White: Re1 Dd1");
}
