//! The console, for every game.

use std::fs;

use egui::vec2;

use super::driver::Driver;
use crate::app::{
    catalogue::{self, Listing},
    library,
};

/// Starts the program, and opens a new level of a game from the console.
fn edit_from_console(listing: &Listing) -> Driver {
    let mut app = Driver::start();
    app.open_console_at(listing.info.title.text());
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
        app.assert_shows(listing.info.goal.text());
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

#[test]
fn a_cartridge_says_that_its_picture_is_being_drawn() {
    let mut app = Driver::start();
    app.hold_work();
    app.keys("Ctrl+J");
    assert!(app.paints_text("Drawing…"));
    app.do_held_work();
    assert!(!app.paints_text("Drawing…"));
}

#[test]
fn the_next_levels_picture_is_ready_when_it_is_selected() {
    let mut app = Driver::start();
    app.hold_work();
    app.keys("Ctrl+J Enter");
    assert!(app.paints_text("Drawing…"));
    app.do_held_work();
    app.keys("Down");
    assert!(!app.paints_text("Drawing…"));
}

#[test]
fn a_small_window_still_has_a_levels_picture() {
    let mut app = Driver::start();
    app.harness.set_size(vec2(800.0, 500.0));
    app.hold_work();
    app.keys("Ctrl+J Enter");
    assert!(app.paints_text("Drawing…"));
}

#[test]
fn the_records_picture_how_the_selected_game_ended() {
    for listing in catalogue::listings() {
        let mut app = Driver::at_records_with_a_game(listing);
        app.await_that(|app| !app.paints_text("Drawing…"));
        app.assert_shows("How game 1 ended");
    }
}
