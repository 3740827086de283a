//! Tests of the editor's verdict on mates.

use egui::Event;

use super::steps::editing;

/// Paul Morphy's problem: White mates in 2, and only by Ra6.
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

#[test]
fn the_editor_names_a_mate_and_its_only_first_move() {
    let mut app = editing(MORPHY);
    app.await_text("White mates in 2");
    app.assert_shows("Ra6 is the only first move");
}

#[test]
fn the_verdict_follows_the_position() {
    let mut app = editing(MORPHY);
    app.await_text("White mates in 2");
    app.frame([Event::Paste("rr2k3/8/8/8/8/8/5PPP/6K1 b".into())]);
    app.await_text("Black mates in 1");
    app.assert_shows("2 first moves do it: Ra1# and Rb1#");
}

#[test]
fn the_verdict_uses_the_chosen_letters() {
    let mut app = editing(MORPHY);
    app.await_text("White mates in 2");
    app.click("Spanish");
    app.await_text("Ta6 is the only first move");
}

#[test]
fn a_longer_mate_is_found_on_request() {
    let mut app = editing("k7/8/8/8/4K3/8/8/1R6 w");
    app.await_text("Neither side can force a mate within 3 moves");
    app.click("Look for a mate in 4");
    app.await_text("White mates in 4");
}
