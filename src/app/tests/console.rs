//! The console, for every game.

use std::fs;

use super::driver::Driver;
use crate::app::{
    catalogue::{self, Listing},
    library,
};

/// Starts the program, and opens a new level of a game from the console.
fn edit_from_console(listing: &Listing) -> Driver {
    let mut app = Driver::start();
    app.open_console_at(listing.info.title);
    app.click("Edit");
    app.click("New level");
    assert_eq!(app.harness.state().tab().info().id, listing.info.id);
    app
}

#[test]
fn every_games_cover_is_one_of_its_built_in_levels() {
    for listing in catalogue::listings() {
        let names: Vec<String> =
            listing.levels().map(|(source, _)| library::name_of(&source)).collect();
        let cover = listing.info.cover_level;
        assert!(names.iter().any(|name| name == cover), "{cover} is not in {names:?}");
    }
}

#[test]
fn every_game_has_a_pause_menu_that_explains_it_and_leads_to_its_editor() {
    for listing in catalogue::listings() {
        let mut app = edit_from_console(listing);
        app.keys("F11 Escape");
        app.frames(2);
        app.assert_shows("Paused");
        app.click("How to play");
        app.assert_shows(listing.info.goal);
        app.keys("Escape");
        app.click("Edit this level");
        app.assert_shows("Properties");
        assert!(!app.harness.state().tab().is_playing());
        if listing.info.id == catalogue::first().info.id {
            assert!(
                !app.path("home/records.sqlite").exists(),
                "the first game needs no records yet"
            );
        }
    }
}

#[test]
fn every_games_saved_tab_is_restored_and_the_program_starts_in_the_first_game() {
    for listing in catalogue::listings() {
        let mut app = edit_from_console(listing);
        app.pick_file("Ctrl+S", "mine");
        let saved = fs::read_to_string(app.path("mine.ron")).unwrap();
        assert!(saved.contains(listing.info.id), "{saved}");

        let app = app.restarted();
        app.assert_shows("Tab mine.ron");
        app.assert_shows("Pencil");
        assert_eq!(app.harness.state().tab().info().id, catalogue::first().info.id);
    }
}
