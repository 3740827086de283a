//! Leaving a game that was begun from the console.

use crate::{
    app::{
        catalogue::{self, Listing},
        gamepad::PadButton,
        tests::driver::Driver,
    },
    grid::Direction,
    ui::input::commands::Control,
};

/// The title of the list of Four in a Row's levels.
const LEVEL_LIST: &str = "Play Four in a Row";

fn four() -> &'static Listing {
    catalogue::listing_of("four-in-a-row").unwrap()
}

/// Begins Four in a Row from the console, and drops a disc in the fourth column.
fn after_one_move() -> Driver {
    let mut app = Driver::playing_from_console(four());
    app.click("Column 4 row 6");
    app
}

#[test]
fn every_key_that_closes_a_game_returns_to_the_console() {
    for key in ["F5", "F11", "Ctrl+W", "Ctrl+J"] {
        let mut app = after_one_move();
        app.keys(key);
        assert_eq!(app.window_title(), LEVEL_LIST, "after {key}");
        app.assert_no_game_is_left();
    }
}

#[test]
fn the_button_in_the_corner_returns_to_the_console() {
    let mut app = after_one_move();
    app.click("Games console…");
    assert_eq!(app.window_title(), LEVEL_LIST);
}

#[test]
fn a_gamepad_returns_to_the_console() {
    let mut app = after_one_move();
    let down = PadButton::Control(Control::Move(Direction::Down));
    app.press_pad(&[PadButton::Start, down, down, down, down, PadButton::Control(Control::Fire)]);
    assert_eq!(app.window_title(), LEVEL_LIST);
}

#[test]
fn escape_leaves_a_watched_game_for_the_records() {
    let mut app = Driver::watching_from_console(four());
    app.keys("Escape");
    assert_eq!(app.window_title(), "Four in a Row records");
    app.assert_no_game_is_left();
}

#[test]
fn a_game_that_is_watched_from_anothers_pause_menu_leads_back_to_that_one() {
    let mut app = Driver::at_records_with_a_game(four());
    app.keys("Escape");
    app.click("Play");
    app.click("Classic");
    app.click("Column 4 row 6");
    app.keys("F10");
    app.click("Records");
    app.keys("Down Down Enter F11 Escape");
    app.assert_shows("Column 4 row 1 player 1");
    app.keys("F11");
    assert_eq!(app.window_title(), LEVEL_LIST);
    app.assert_no_game_is_left();
}

#[test]
fn an_unfinished_game_is_resumed_from_the_shelf() {
    let mut app = after_one_move();
    app.keys("Ctrl+W Escape");
    app.click("Resume the last game");
    app.click("Resume");
    app.assert_shows("Column 4 row 1 player 1");
}

#[test]
fn an_unfinished_game_is_resumed_by_its_key() {
    let mut app = after_one_move();
    app.keys("Ctrl+W Ctrl+F5 Enter");
    app.assert_shows("Column 4 row 1 player 1");
}

#[test]
fn a_game_with_no_moves_is_not_kept() {
    let mut app = Driver::playing_from_console(four());
    app.keys("Ctrl+W Escape");
    assert!(!app.shows("Resume the last game"));
}

#[test]
fn the_editors_keys_do_nothing_in_a_game_from_the_console() {
    let mut app = after_one_move();
    app.keys("Ctrl+N Ctrl+Tab Ctrl+L Ctrl+S F1");
    assert_eq!(app.window_title(), "Four in a Row: Classic");
    assert!(!app.harness.state().context.input.is_blocked, "a dialog is open");
}

#[test]
fn a_file_that_is_dropped_on_a_game_takes_its_place() {
    let mut app = after_one_move();
    std::fs::write(app.path("dropped.ron"), (four().blank)().level_text()).unwrap();
    app.drop_file("dropped.ron");
    app.frames(2);
    assert_eq!(app.tab_names(), ["dropped.ron"]);
}
