//! Tests of pinning a real-time game to its level.

use std::fs;

use crate::{app::tests::driver::Driver, games::blocks::ui::game_ui::BlocksUi};

/// A puzzle that is won by dropping its one piece.
const GAP: &str = r####"game: "blocks", speed: 0, goal: Lines(1), sequence: "I", afterwards: Stop,
    stack: ["###....###"]"####;

/// Wins the puzzle in a playtest.
fn won() -> Driver {
    let mut app = Driver::with_fields(GAP);
    app.keys("F5");
    app.wait(1.2);
    app.keys("Space");
    app.wait(1.0);
    app
}

/// Wins the puzzle, pins that game, and goes back to the editor.
fn pinned() -> Driver {
    let mut app = won();
    app.click("Pin this game");
    app.await_text("Pinned “Won in 0:0");
    app.keys("F5");
    app
}

/// Puts a cell in the way of the pinned game's piece, and waits until the pin is found broken.
fn break_pin(app: &mut Driver) {
    app.click("Column 5 row 2");
    app.await_text("breaks at step");
}

#[test]
fn a_pin_is_saved_in_version_2_of_the_file() {
    let mut app = pinned();
    app.keys("Ctrl+S");
    let text = fs::read_to_string(app.path("mine.ron")).unwrap();
    for words in ["version: 2", "result: Won(1)", r#""lines": [(0, 0), ("#] {
        assert!(text.contains(words), "{words} is not in {text}");
    }
}

#[test]
fn pinning_leaves_the_game_as_it_was() {
    let mut app = won();
    app.keys("Ctrl+P");
    app.await_text("Pinned “");
    app.frames(2);
    let playtest = app.session::<BlocksUi>().playtest.as_ref().unwrap();
    assert!(!playtest.recording.is_assisted);
    assert_eq!(playtest.timeline().level().pins.len(), 1);
}

#[test]
fn an_edit_that_changes_the_game_is_named() {
    let mut app = pinned();
    app.await_text("The pinned game still plays");
    break_pin(&mut app);
    app.assert_shows("is lost already, where it went on. First broken by edit 2");
    app.keys("Ctrl+Z");
    app.await_that(|app| !app.shows("breaks at step"));
}

#[test]
fn a_click_on_a_broken_pin_opens_its_game() {
    let mut app = pinned();
    break_pin(&mut app);
    app.click_containing("breaks at step");
    app.await_that(|app| app.session::<BlocksUi>().playtest.is_some());
    assert!(app.timeline::<BlocksUi>().inputs().iter().any(|input| input.hard_drop));
}

#[test]
fn a_pin_can_be_removed() {
    let mut app = pinned();
    app.click("Analysis");
    app.click_containing("Unpin Won in");
    assert!(app.session::<BlocksUi>().history.level().pins.is_empty());
}

#[test]
fn in_the_editor_a_bots_win_is_pinned_once() {
    let mut app = Driver::with_fields(GAP);
    app.await_text("The bot wins");
    app.keys("Ctrl+P");
    app.await_text("Pinned “Won in");
    app.click("Analysis");
    app.click("Pin a bot's win");
    app.await_text("This game is pinned already");
}

#[test]
fn the_status_bar_says_that_a_pin_is_being_made() {
    let mut app = won();
    app.hold_work();
    app.keys("Ctrl+P");
    app.assert_shows("Pinning the game…");
}

#[test]
fn with_no_game_to_pin_the_status_bar_says_so() {
    let mut app = Driver::with_fields(r#"game: "blocks", goal: Endless"#);
    app.keys("Ctrl+P");
    app.assert_shows("There is no game to pin yet");
}
