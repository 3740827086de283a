//! What every game shows while it has the whole window: its own colours, and none of the editor's
//! words.

use std::collections::BTreeSet;

use egui::{Color32, Shape, Theme};

use super::driver::Driver;
use crate::{
    app::catalogue,
    ui::{game_info::Ranking, style::theme},
};

/// Returns the colours of the rectangles that are painted.
fn fills(app: &Driver) -> Vec<Color32> {
    let fill = |shape: &Shape| if let Shape::Rect(rect) = shape { Some(rect.fill) } else { None };
    app.single_shapes().filter_map(fill).collect()
}

/// Fails if any surface has the grey of the editor's panels or buttons, in either theme.
#[track_caller]
fn assert_has_no_grey(app: &Driver) {
    let greys = [Theme::Dark, Theme::Light].map(theme::palette).map(|it| [it.panel, it.raised]);
    let mut found = fills(app);
    found.retain(|fill| greys.as_flattened().contains(fill));
    assert_eq!(found, [], "in {}", app.window_title());
}

#[test]
fn the_editors_playtest_has_the_words_that_are_looked_for() {
    let mut app = Driver::start();
    app.keys("F5");
    assert!(app.editors_words().contains(&"Branches".into()));
}

#[test]
fn no_game_uses_the_editors_words_in_play() {
    for listing in catalogue::listings() {
        let mut app = Driver::playing_from_console(listing);
        app.assert_has_no_editors_words();
        app.dismiss_opening_cards();
        // The keys make a move, take it back and make another, which leaves a branch.
        let menus = ["F10", "Escape Shift+F1", "Escape Ctrl+K"];
        for keys in ["Up Space", "Backspace", "Left Space", "F6"].into_iter().chain(menus) {
            app.keys(keys);
            app.assert_has_no_editors_words();
        }
    }
}

#[test]
fn every_games_end_has_its_own_colours_in_both_themes_and_none_of_the_editors_words() {
    let mut grounds = BTreeSet::new();
    for listing in catalogue::listings() {
        let mut app = Driver::watching_from_console(listing);
        app.keys("Ctrl+End");
        if app.shows("Show the result") {
            app.click("Show the result");
        }
        let ground = listing.info.skin.frame(0).fill;
        for is_light in [false, true] {
            app.harness.state_mut().context.settings.light_theme = is_light;
            app.wait(0.2);
            assert!(fills(&app).contains(&ground), "{} has no card", listing.info.id);
            assert_has_no_grey(&app);
            app.assert_has_no_editors_words();
        }
        app.click("Back to the console");
        assert_eq!(app.window_title(), format!("{} records", listing.info.title));
        grounds.insert(ground.to_array());
    }
    assert_eq!(grounds.len(), catalogue::listings().len());
}

#[test]
fn the_pause_menu_has_the_games_colours_over_the_light_editor() {
    let mut app = Driver::start();
    app.harness.state_mut().context.settings.light_theme = true;
    app.keys("F5 F10");
    assert!(fills(&app).contains(&catalogue::first().info.skin.frame(0).fill));
}

#[test]
fn the_editor_has_its_own_colours_back_after_a_game() {
    let mut app = Driver::start();
    let before = fills(&app);
    app.keys("F11 F11 F5");
    app.wait(0.3);
    assert_eq!(fills(&app)[..3], before[..3]);
}

#[test]
fn every_games_pause_menu_returns_to_the_screen_that_began_it() {
    for listing in catalogue::listings() {
        let mut app = Driver::playing_from_console(listing);
        app.dismiss_opening_cards();
        app.keys("F10");
        app.click("Back to the console");
        if matches!(listing.info.ranking, Ranking::Matches(_)) {
            app.assert_shows("Game 1: White against Bruno Sample");
        } else {
            assert_eq!(app.window_title(), format!("Play {}", listing.info.title));
        }
        app.assert_no_game_is_left();
    }
}

#[test]
fn a_game_that_was_begun_in_the_editor_returns_there() {
    let mut app = Driver::start();
    app.keys("F11 F11");
    app.assert_shows("Back to editing");
}

#[test]
fn a_dialog_over_the_console_is_not_the_editors_grey() {
    let mut app = Driver::start();
    app.keys("Ctrl+J");
    app.harness.state_mut().context.messages.alert("The records were damaged", "They are new.");
    app.frames(3);
    app.assert_shows("They are new.");
    assert_has_no_grey(&app);
}
