//! Tests of going on from floor to floor.

use std::fs;

use super::{HALL, WARM_UP_SECONDS, state};
use crate::app::tests::driver::Driver;

/// Opens a hall that leads to the floor named `next`.
fn open_hall_before(next: &str) -> Driver {
    Driver::with_fields(&format!("{HALL}, next: \"{next}\""))
}

/// Writes the file of a hall that leads to the floor named `next`, or to none if that is empty.
fn write_hall(app: &Driver, file: &str, name: &str, next: &str) {
    let text = format!("(version: 1, name: \"{name}\", {HALL}, next: \"{next}\")");
    fs::write(app.path(file), text).unwrap();
}

/// Goes in from the squad card, and clears a hall.
fn clear_hall(app: &mut Driver) {
    app.keys("Enter");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("Right", 1.6);
}

/// Starts a playtest of a hall, and clears it.
fn play_hall(app: &mut Driver) {
    app.keys("F5");
    clear_hall(app);
}

/// Opens the console's list of the game's floors.
fn list_floors(app: &mut Driver) {
    app.open_console_at("Quarantine Mission");
    app.click("Play");
}

#[test]
fn a_cleared_floor_gives_a_bonus_and_leads_to_the_next() {
    let mut app = open_hall_before("First floor");
    play_hall(&mut app);
    app.assert_shows("a bonus of 500 points, which makes 700 in all");
    app.click("On to First floor");
    assert_eq!(app.harness.state().tab().level_name(), "First floor");
    app.assert_shows("So far: 700 points, 1 clue and 30 spare rounds");
}

#[test]
fn the_next_floor_is_read_in_the_background_and_then_played() {
    let mut app = open_hall_before("b.ron");
    write_hall(&app, "b.ron", "Beta", "");
    play_hall(&mut app);
    app.hold_work();
    app.click("On to b.ron");
    app.wait(0.5);
    app.assert_shows("Opening b.ron");
    app.release_work();
    app.assert_shows("So far: 700 points");
}

#[test]
fn progress_outlives_the_program() {
    let mut app = open_hall_before("First floor");
    play_hall(&mut app);
    app.click("On to First floor");

    let mut app = app.restarted();
    list_floors(&mut app);
    app.assert_shows("First floor go on here");
    app.keys("Enter Enter Escape");
    app.wait(1.2);
    assert_eq!(state(&app).officers[0].rounds, 90);
    app.keys("C");
    app.assert_shows("Sound teacher: It hums.");
}

#[test]
fn a_next_floor_is_reported_missing_until_its_file_is_made() {
    let mut app = open_hall_before("cellar");
    play_hall(&mut app);
    app.click("On to cellar");
    app.assert_shows("no built-in level and no file");

    app.keys("Enter F4");
    clear_hall(&mut app);
    write_hall(&app, "cellar.ron", "The cellar", "");
    app.click("On to cellar");
    app.assert_shows("So far: 700 points");
}

#[test]
fn each_campaign_keeps_its_own_progress_until_its_next_floor_is_played() {
    let mut app = open_hall_before("First floor");
    play_hall(&mut app);
    app.click("See the scores");
    app.assert_shows("On to First floor");

    write_hall(&app, "a.ron", "Alpha", "b.ron");
    app.drop_file("a.ron");
    app.assert_shows("no file beside this one, has that name");
    write_hall(&app, "b.ron", "Beta", "");
    play_hall(&mut app);
    app.click("See the scores");

    let mut app = app.restarted();
    app.drop_file("b.ron");
    app.keys("F5");
    app.assert_shows("So far: 700 points");
    clear_hall(&mut app);
    app.assert_shows("Mission complete");
    app.click("See the scores");
    list_floors(&mut app);
    app.assert_shows("First floor go on here");
}

#[test]
fn a_next_floor_that_is_open_is_played_in_its_own_tab_with_its_edits() {
    let mut app = open_hall_before("b.ron");
    write_hall(&app, "b.ron", "Beta", "");
    app.drop_file("b.ron");
    app.keys("X Ctrl+PageUp");
    play_hall(&mut app);
    app.click("On to b.ron");
    app.assert_shows("So far: 700 points");
    assert!(app.harness.state().tab().is_modified(), "the flip is still unsaved");
    assert_eq!(state(&app).officers[0].at.x, 6.5);
}
