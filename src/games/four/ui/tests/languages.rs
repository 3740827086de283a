//! Tests of the game's screens in other languages.

use super::play::playing;
use crate::{
    app::tests::driver::{Driver, PHONE},
    formats::BuiltInLevels,
    games::four::rules::Four,
};

/// Fails unless the screen is translated, but for the names of players.
#[track_caller]
fn assert_translated(app: &mut Driver) {
    app.assert_translated("Ana Bruno Carla Diego Sample");
}

/// Clicks the columns with these numbers.
fn drop_discs(app: &mut Driver, columns: &str) {
    for column in columns.chars() {
        app.click(&format!("Column {column} row 6"));
    }
}

#[test]
fn the_editor_and_its_playtest_are_translated() {
    let mut app = Driver::start();
    app.open_console_at("Four in a Row");
    app.click("Edit");
    app.click("Classic");
    app.await_text("starting in column 4");
    assert_translated(&mut app);
    app.click("3 players");
    app.click("Place player 2's discs");
    app.click("Column 2 row 3");
    assert_translated(&mut app);
    app.keys("Ctrl+Z");
    assert_translated(&mut app);
    app.keys("F5");
    assert_translated(&mut app);
}

#[test]
fn a_game_its_values_and_its_end_are_translated() {
    let mut app = playing("Classic");
    app.keys("F3");
    app.await_text("Wins in 21, which is best");
    assert_translated(&mut app);
    app.keys("F3");
    drop_discs(&mut app, "3333333");
    assert_translated(&mut app);
    drop_discs(&mut app, "1212121");
    app.wait(1.5);
    assert_translated(&mut app);
    app.click("Rematch");
    app.click("Seat 2");
    assert_translated(&mut app);
}

#[test]
fn a_game_by_touch_is_translated() {
    let mut app = Driver::playing(&[("a.ron", Four::SHIPPED[0].into())]).on_screen(PHONE, true);
    app.tap("Play");
    assert_translated(&mut app);
}

#[test]
fn a_game_that_is_played_in_spanish_is_stored_in_english() {
    let mut app = playing("Classic");
    drop_discs(&mut app, "121212");
    app.speak("es");
    app.assert_shows("Juega Rojo");
    app.click("Columna 1, fila 6");
    app.wait(1.5);
    app.assert_shows("4 en línea, en 4 jugadas");
    let games = app.records().finished_games("four-in-a-row", None).unwrap();
    assert_eq!(games[0].outcome.summary, "Player 1 wins");
    assert_eq!(games[0].seats[0].name, "Guest");
}
