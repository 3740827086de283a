//! The window while another program has the records locked.

use std::fs;

use egui::ViewportCommand;
use rusqlite::Connection;

use super::console::{DIE, HUNTER};
use crate::app::{file_picker::Answer, tests::driver::Driver};

/// Starts the program as Bruno Sample, and finishes a game while the records are locked.
fn finished_while_locked() -> (Driver, Connection) {
    let mut app = Driver::with_script(HUNTER);
    app.command("players…");
    app.click("Bruno Sample");
    app.click("Play as this player");
    let lock = app.lock_records();
    app.keys(&format!("Escape F5 {DIE}"));
    (app, lock)
}

/// Returns the name of the player of each stored game.
fn stored_names(app: &Driver) -> Vec<String> {
    let games = app.records().finished_games("exorcism", None).unwrap();
    games.iter().map(|game| game.seats[0].name.clone()).collect()
}

#[test]
fn a_game_that_waits_says_so_without_a_dialog() {
    let (app, _lock) = finished_while_locked();
    app.assert_shows("Waiting for the records. This game will be stored");
    assert!(app.harness.state().context.messages.alert.is_none());
}

#[test]
fn a_game_that_waits_is_stored_and_ranked_once_the_records_are_free() {
    let (mut app, lock) = finished_while_locked();
    drop(lock);
    app.await_text("1.  Bruno Sample");
    app.assert_shows("Stored as game 1");
    assert_eq!(stored_names(&app), ["Bruno Sample"]);
}

#[test]
fn a_game_that_waits_outlives_its_tab() {
    let (mut app, lock) = finished_while_locked();
    app.keys("Ctrl+W");
    assert!(!app.harness.state().tab().is_playing());
    drop(lock);
    app.await_text("Stored 1 game that had to wait");
    assert_eq!(stored_names(&app), ["Bruno Sample"]);
}

#[test]
fn a_game_that_waits_outlives_the_window() {
    let (app, lock) = finished_while_locked();
    let folder = app.folder.clone();
    drop(app);
    drop(lock);
    let app = Driver::launch(folder, &[], 1.0);
    app.assert_shows("Stored 1 game that had to wait");
    assert_eq!(stored_names(&app), ["Bruno Sample"]);
}

#[test]
fn quitting_asks_first_if_a_game_can_be_neither_stored_nor_kept() {
    let mut app = Driver::with_script(HUNTER);
    let _lock = app.lock_records();
    fs::write(app.path("home/unstored"), "in the way").unwrap();
    app.keys(&format!("F5 {DIE} Ctrl+Q"));
    app.assert_shows("Quit and lose a game?");
    app.assert_translated("");
    assert!(!app.window_commands.contains(&ViewportCommand::Close));
    app.click("Quit anyway");
    assert!(app.window_commands.contains(&ViewportCommand::Close));
}

#[test]
fn a_page_waits_for_the_records_and_then_appears() {
    let mut app = Driver::start();
    let lock = app.lock_records();
    app.command("players…");
    app.await_text("Waiting for the records…");
    drop(lock);
    app.await_text("Ana Sample 1001");
}

#[test]
fn cancel_leaves_a_page_that_waits() {
    let mut app = Driver::start();
    let _lock = app.lock_records();
    app.open_console_at("Exorcism");
    app.click("Records");
    app.wait(0.5);
    app.assert_shows("Waiting for the records…");
    app.click("Cancel");
    app.assert_shows("Leave the console");
}

#[test]
fn a_removal_that_is_cancelled_while_it_waits_keeps_the_player() {
    let mut app = Driver::start();
    app.command("players…");
    app.click("Ana Sample");
    app.click("Remove…");
    let lock = app.lock_records();
    app.click("Remove for good");
    app.await_text("Waiting for the records…");
    app.click("Cancel");
    drop(lock);
    app.click("Keep");
    app.await_text("Bruno Sample 1002");
    app.assert_shows("Ana Sample 1001");
}

#[test]
fn an_export_waits_for_the_records() {
    let mut app = Driver::with_script(HUNTER);
    app.keys(&format!("F5 {DIE}"));
    app.command("records…");
    let lock = app.lock_records();
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("table")));
    app.click("Export as CSV…");
    app.await_text("Exporting");
    drop(lock);
    app.await_text("Exported");
    assert_eq!(fs::read_to_string(app.path("table.csv")).unwrap().lines().count(), 2);
}
