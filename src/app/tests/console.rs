//! The console, for every game.

use std::fs;

use super::driver::Driver;
use crate::app::catalogue;

#[test]
fn every_game_has_a_card_a_pause_menu_and_an_editor_on_the_console() {
    for listing in catalogue::listings() {
        let (game, mut app) = (listing.cartridge, Driver::start());
        assert!(
            (if game.id == "contagion" { 1..=1 } else { 3..=99 })
                .contains(&listing.levels().count())
                && listing
                    .levels()
                    .any(|(source, _)| crate::app::library::describe(&source).0 == game.cover)
        );
        app.insert(game.title);
        app.click("Edit");
        app.click("New level");
        assert_eq!(app.harness.state().tab().cartridge().id, game.id);
        app.keys("F11 Escape");
        app.frames(2);
        app.assert_shows("Paused");
        app.click("How to play");
        app.assert_shows(game.goal);
        app.keys("Escape");
        app.click("Edit this level");
        assert!(app.shows("Properties") && !app.harness.state().tab().is_playing());
        app.pick_file("Ctrl+S", "mine");
        assert!(fs::read_to_string(app.path("mine.ron")).unwrap().contains(game.id));

        let app = app.restarted();
        assert!(
            app.shows("Tab mine.ron") && app.shows("Pencil"),
            "it starts in the Exorcism editor"
        );
        assert!(!app.path("home/records.sqlite").exists() || game.id != "exorcism");
    }
}
