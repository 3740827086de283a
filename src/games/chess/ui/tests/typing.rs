//! Tests of typed moves that are refused, or that can be read in several ways.

use egui_kittest::kittest::Queryable;

use super::steps::{START, moves_played, playing};
use crate::app::tests::driver::Driver;

/// Chooses Spanish letters in a new game, and enters `cc3`.
fn asked_about_cc3() -> Driver {
    let mut app = playing(START);
    app.click("Spanish");
    app.answer("cc3");
    app
}

/// Returns the text in the field.
fn typed(app: &Driver) -> String {
    app.harness.get_by_role_and_label(egui::Role::TextInput, "Move").value().unwrap()
}

#[test]
fn a_move_with_two_readings_is_asked_about_and_not_played() {
    let app = asked_about_cc3();
    for text in ["Which move is “cc3”?", "c3 pawn from c2", "Cc3 knight from b1"] {
        app.assert_shows(text);
    }
    assert_eq!(moves_played(&app), "");
}

#[test]
fn a_reading_is_picked_by_the_arrows() {
    let mut app = asked_about_cc3();
    app.keys("Down Enter");
    assert_eq!(moves_played(&app), "Nc3");
}

#[test]
fn a_reading_is_picked_by_its_number() {
    let mut app = asked_about_cc3();
    app.type_text("2");
    app.frames(1);
    assert_eq!([moves_played(&app), typed(&app)], ["Nc3", ""]);
}

#[test]
fn a_reading_is_picked_by_a_click() {
    let mut app = asked_about_cc3();
    app.click_containing("pawn from c2");
    assert_eq!(moves_played(&app), "c3");
}

#[test]
fn another_move_can_be_typed_in_place_of_an_answer() {
    let mut app = asked_about_cc3();
    app.answer("Cf3");
    assert_eq!(moves_played(&app), "Nf3");
}

#[test]
fn escape_goes_back_from_the_question_to_the_text() {
    let mut app = asked_about_cc3();
    app.keys("Escape Backspace");
    app.answer("4");
    assert_eq!(moves_played(&app), "c4");
}

#[test]
fn a_click_elsewhere_drops_the_question() {
    let mut app = asked_about_cc3();
    app.click("e5");
    assert_eq!((app.shows("Which move"), moves_played(&app).as_str()), (false, ""));
}

#[test]
fn a_refusal_stands_just_below_the_field_which_keeps_its_text() {
    let mut app = playing(START);
    app.answer("e5");
    let field = app.harness.get_by_role_and_label(egui::Role::TextInput, "Move").rect();
    let refusal = app.rect("No pawn of White's can reach e5");
    assert!(field.expand(32.0).contains_rect(refusal), "{refusal} is far from {field}");
    assert_eq!(typed(&app), "e5");
}

#[test]
fn backspace_takes_one_letter_off_a_refused_move_and_the_refusal_goes() {
    let mut app = playing(START);
    app.answer("Nf4");
    app.keys("Backspace");
    assert_eq!((typed(&app).as_str(), app.shows("can reach")), ("Nf", false));
}

#[test]
fn another_move_replaces_a_refused_one() {
    let mut app = playing(START);
    app.answer("e5");
    app.answer("d4");
    assert_eq!(moves_played(&app), "d4");
}

#[test]
fn the_board_can_be_turned_while_a_refused_move_has_the_keys() {
    let mut app = playing(START);
    let corner = app.rect("h8");
    app.answer("e5");
    app.keys("Ctrl+B");
    assert_eq!(app.rect("a1"), corner);
}
