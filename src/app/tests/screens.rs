//! Every game in a pack, on screens of every size, with and without touch.

use egui::Vec2;

use super::driver::{Driver, PHONE, SCREENS};
use crate::app::catalogue::{self, Listing};

/// Starts the program on a screen, at the title of a game's starting level.
fn at_title(listing: &Listing, size: Vec2, is_touch: bool) -> Driver {
    Driver::playing(&[("a.ron", (listing.blank)().level_text())]).on_screen(size, is_touch)
}

/// Returns the games that need a keyboard.
fn real_time_games() -> impl Iterator<Item = &'static Listing> {
    catalogue::listings().iter().filter(|listing| listing.info.needs_keyboard())
}

/// Returns the games that are played by touch.
fn games_by_turns() -> impl Iterator<Item = &'static Listing> {
    catalogue::listings().iter().filter(|listing| !listing.info.needs_keyboard())
}

/// Checks each game's title, start cards, play screen, pause menu and how-to-play card.
fn assert_every_game_fits(is_touch: bool) {
    for listing in catalogue::listings() {
        for size in SCREENS {
            println!("{}", listing.info.id);
            let mut app = at_title(listing, size, is_touch);
            app.assert_fits();
            app.keys("Enter");
            app.assert_fits();
            while app.harness.state().tab_in_play().has_dialog() {
                app.keys("Enter");
                app.assert_fits();
            }
            app.keys("F10");
            app.assert_fits();
            app.assert_on_screen(&["Resume", "Title"]);
            app.click("How to play");
            app.assert_fits();
            app.assert_on_screen(&["Back"]);
        }
    }
}

#[test]
fn every_game_fits_every_screen() {
    assert_every_game_fits(false);
}

#[test]
fn every_game_fits_every_touch_screen() {
    assert_every_game_fits(true);
}

#[test]
fn three_games_are_played_by_touch() {
    assert_eq!(games_by_turns().count(), 3);
}

#[test]
fn no_screen_of_a_game_that_is_played_by_touch_names_a_key() {
    for listing in games_by_turns() {
        let mut app = at_title(listing, PHONE, true);
        for name in ["Play", "Pause", "How to play"] {
            app.tap(name);
            app.assert_names_no_keys();
        }
    }
}

#[test]
fn the_cross_on_a_popup_closes_it() {
    for listing in games_by_turns() {
        let mut app = at_title(listing, PHONE, true);
        app.taps(&["Play", "Pause", "Dismiss"]);
        assert!(!app.shows("Resume"), "{}", listing.info.id);
    }
}

#[test]
fn a_game_by_turns_asks_for_no_frames_while_it_waits() {
    for listing in games_by_turns() {
        for (size, is_touch) in [(PHONE, true), (SCREENS[3], false), (SCREENS[4], false)] {
            let mut app = at_title(listing, size, is_touch);
            app.assert_comes_to_rest();
            app.keys("Enter Up Space Space");
            app.assert_comes_to_rest();
            app.keys("F10");
            app.assert_comes_to_rest();
        }
    }
}

#[test]
fn a_real_time_game_says_on_a_touch_screen_that_it_needs_a_keyboard() {
    for listing in real_time_games() {
        let mut app = at_title(listing, PHONE, true);
        app.tap("Play");
        app.assert_shows("needs a keyboard");
        app.assert_fits();
        app.tap("Title");
        app.assert_shows("Quit");
    }
}

#[test]
fn a_real_time_game_begins_for_a_player_who_has_a_keyboard_after_all() {
    let listing = real_time_games().next().unwrap();
    let mut app = at_title(listing, PHONE, true);
    app.taps(&["Play", "I have a keyboard"]);
    assert!(!app.shows("needs a keyboard"));
    app.assert_shows(app.level_in_play());
}

#[test]
fn nobody_who_has_pressed_a_key_is_asked_for_a_keyboard() {
    let mut app = at_title(real_time_games().next().unwrap(), PHONE, true);
    app.keys("Down Up Enter");
    assert!(!app.shows("needs a keyboard"));
}

#[test]
fn a_level_that_needs_a_keyboard_can_be_skipped_by_touch() {
    let second = (games_by_turns().next().unwrap().blank)();
    for listing in real_time_games() {
        let files = [
            ("a.pack", r#"(version: 1, name: "Mixed", levels: ["a.ron", "b.ron"])"#.into()),
            ("a.ron", (listing.blank)().level_text()),
            ("b.ron", second.level_text()),
        ];
        let mut app = Driver::playing(&files).on_screen(PHONE, true);
        app.taps(&["Start", "Skip this level"]);
        assert_eq!(app.harness.state().tab_in_play().info().id, second.info().id);
    }
}

#[test]
fn no_game_in_a_pack_speaks_of_what_only_the_desktop_has() {
    for listing in catalogue::listings() {
        let words = format!("{} {}", listing.info.tagline, listing.info.goal);
        for word in ["registered", "Sign in", "stored", "statistics", "records"] {
            assert!(!words.contains(word), "{} says `{word}`", listing.info.id);
        }
    }
}

#[test]
fn a_popup_is_centred_again_with_no_input_when_the_phone_is_turned() {
    let mut app = at_title(games_by_turns().next().unwrap(), PHONE, true);
    app.taps(&["Play", "Pause"]);
    app.assert_comes_to_rest();
    app.harness.set_size(SCREENS[2]);
    app.harness.run();
    app.assert_on_screen(&["Resume", "Dismiss"]);
}
