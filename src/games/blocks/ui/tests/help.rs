//! Tests that the help lists only the keys and the options of a level's rules.

use crate::app::tests::driver::Driver;

/// Words about what only the modern rules have.
const MODERN_ONLY: [&str; 3] = ["a half turn", "hard drop", "the piece for later"];

/// Returns those of [`MODERN_ONLY`] that are on the screen.
fn modern_words(app: &Driver) -> Vec<&'static str> {
    MODERN_ONLY.into_iter().filter(|words| app.paints_text(words)).collect()
}

/// Starts a playtest by a set of rules, with its side panel and status bar on show.
fn playing(rules: &str) -> Driver {
    let mut app = Driver::with_fields(&format!("game: \"blocks\", rules: {rules}"));
    app.keys("F5");
    app.frames(2);
    app
}

#[test]
fn a_modern_playtest_lists_all_its_keys() {
    assert_eq!(modern_words(&playing("Modern")), MODERN_ONLY);
}

#[test]
fn a_classic_playtest_and_its_help_card_list_no_modern_key() {
    let mut app = playing("Classic");
    app.keys("Shift+F1");
    app.frames(2);
    app.assert_shows("Pause menu");
    app.assert_shows("Soft drop");
    assert_eq!(modern_words(&app), [""; 0]);
}

#[test]
fn the_classic_pause_menu_has_no_options_that_its_rules_ignore() {
    let mut app = playing("Classic");
    app.keys("F10");
    app.assert_shows("Resume");
    assert!(!app.shows("Repeat"), "the classic timing cannot be changed");
}

#[test]
fn the_console_lists_the_keys_of_the_selected_level() {
    let mut app = Driver::start();
    app.open_console_at("Blocks");
    app.click("Play");
    app.await_text("Fifteen speeds");
    assert_eq!(modern_words(&app), MODERN_ONLY);
    app.keys("Down");
    app.await_text("no mercy");
    assert_eq!(modern_words(&app), [""; 0]);
}
