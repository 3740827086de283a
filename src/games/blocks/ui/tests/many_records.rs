//! Tests of the pages of very many games. The records are locked once a page is open, so a key that
//! read them again would show nothing.

use std::fs;

use rusqlite::Connection;

use crate::{
    app::tests::driver::Driver,
    formats::{BuiltInLevels, LevelFormat},
    games::blocks::{rules::Blocks, ui::test_support::store_many_games},
};

/// Stores 2,000 games, runs the command that opens a page, and locks the records.
fn open_page(command: &str) -> (Driver, Connection) {
    let mut app = Driver::start();
    store_many_games(&app.path("home"), 2000);
    app.open_console_at("Blocks");
    app.click(command);
    let lock = app.lock_records();
    (app, lock)
}

#[test]
fn the_records_turn_to_another_level_without_reading_again() {
    let (mut app, _lock) = open_page("Records");
    app.assert_shows("Second: 200 games");
    app.assert_shows("1.     2,000  Guest");
    app.keys("Right");
    app.assert_shows("First: 1,800 games");
    app.assert_shows("1.     1,999  Guest");
}

#[test]
fn the_last_of_many_records_is_one_key_away() {
    let (mut app, _lock) = open_page("Records");
    app.keys("Right Up");
    app.frames(2);
    app.assert_shows("1800.         0  Guest");
    assert!(!app.shows("1,999"), "the first row is out of view");
}

#[test]
fn the_statistics_turn_to_another_level_without_reading_again() {
    let (mut app, _lock) = open_page("Statistics");
    app.assert_shows("Games 200");
    app.keys("Right");
    app.assert_shows("Games 1,800");
    app.keys("Right");
    app.assert_shows("Games 2,000");
}

#[test]
fn a_game_that_is_finished_is_ranked_among_many() {
    let mut app = Driver::start();
    store_many_games(&app.path("home"), 2000);
    fs::write(app.path("start.ron"), Blocks::write_level(&Blocks::starter())).unwrap();
    app.drop_file("start.ron");
    app.keys("F5");
    for _ in 0..40 {
        if !app.shows("Topped out") {
            app.keys("Space");
            app.wait(0.3);
        }
    }
    app.assert_shows("Stored as game 2001");
    app.assert_shows("1,999");
    app.assert_shows("5.  Guest");
    assert!(!app.paints_text("1,994"), "only the five best are listed");
}
