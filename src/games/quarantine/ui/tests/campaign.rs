//! Tests of going on from floor to floor.

use std::fs;

use super::{HALL, WARM_UP_SECONDS, state};
use crate::app::tests::driver::Driver;

/// Opens a hall that leads to the floor named `next`.
pub(super) fn open_hall_before(next: &str) -> Driver {
    Driver::with_fields(&format!("{HALL}, next: \"{next}\""))
}

/// Writes the file of a hall that leads to the floor named `next`, or to none if that is empty.
pub(super) fn write_hall(app: &Driver, file: &str, name: &str, next: &str) {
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
pub(super) fn play_hall(app: &mut Driver) {
    app.keys("F5");
    clear_hall(app);
}

/// Opens the console's list of the game's floors.
pub(super) fn list_floors(app: &mut Driver) {
    app.open_console_at("Quarantine Mission");
    app.click("Play");
}

#[test]
fn a_cleared_floor_gives_a_bonus_and_leads_to_the_next() {
    let mut app = open_hall_before("The second floor");
    play_hall(&mut app);
    app.assert_shows("a bonus of 500 points, which makes 700 in all");
    app.click("On to The second floor");
    assert_eq!(app.level_in_play(), "The second floor");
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
    let mut app = open_hall_before("The second floor");
    play_hall(&mut app);
    app.click("On to The second floor");

    let mut app = app.restarted();
    list_floors(&mut app);
    app.assert_shows("The second floor go on here");
    app.keys("Enter Enter Escape");
    app.wait(1.2);
    assert_eq!(state(&app).officers[0].rounds, 24 + 30);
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
    let mut app = open_hall_before("The second floor");
    play_hall(&mut app);
    app.click("See the scores");
    app.assert_shows("On to The second floor");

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
    app.assert_shows("The second floor go on here");
}

#[test]
fn a_next_floor_that_is_open_is_played_with_its_edits() {
    let mut app = open_hall_before("b.ron");
    write_hall(&app, "b.ron", "Beta", "");
    app.drop_file("b.ron");
    app.keys("X Ctrl+PageUp");
    play_hall(&mut app);
    app.click("On to b.ron");
    app.assert_shows("So far: 700 points");
    assert_eq!(state(&app).officers[0].at.x, 6.5);
    app.keys("Escape");
    app.click("Levels");
    app.keys("F5 Ctrl+PageDown");
    assert!(app.harness.state().tab().is_modified(), "the flip is still unsaved");
}

#[test]
fn a_chain_is_played_as_a_pack_and_keeps_what_it_carries_when_it_is_moved() {
    let app = Driver::start();
    fs::create_dir(app.path("old")).unwrap();
    write_hall(&app, "old/a.ron", "Alpha", "b");
    let second = format!("(version: 1, name: \"Beta\", {HALL}, menace: 2)");
    fs::write(app.path("old/b.ron"), second).unwrap();
    let mut app = app.restarted_to_play("old/a.ron");
    app.keys("Enter");
    clear_hall(&mut app);
    app.assert_shows("On to Beta");

    fs::rename(app.path("old"), app.path("new")).unwrap();
    let mut app = app.restarted_to_play("new/a.ron");
    app.click("Continue Beta");
    app.assert_shows("So far: 700 points");
}

#[test]
fn a_chain_that_comes_round_again_has_each_floor_once() {
    let app = Driver::start();
    write_hall(&app, "a.ron", "Alpha", "b");
    write_hall(&app, "b.ron", "Beta", "a");
    app.restarted_to_play("a.ron").assert_shows("Levels 0 of 2");
}

#[test]
fn what_a_chain_has_carried_does_not_reach_a_pack_that_begins_with_that_floor() {
    let app = Driver::start();
    write_hall(&app, "a.ron", "Alpha", "b");
    let second = format!("(version: 1, name: \"Beta\", {HALL}, menace: 2)");
    fs::write(app.path("b.ron"), second).unwrap();
    let pack = r#"(version: 1, name: "Back", levels: ["b.ron", "a.ron"])"#;
    fs::write(app.path("back.pack"), pack).unwrap();
    let mut app = app.restarted_to_play("a.ron");
    app.keys("Enter");
    clear_hall(&mut app);

    let mut app = app.restarted_to_play("back.pack");
    app.click("Continue Beta");
    app.assert_shows("Go in");
    assert!(!app.shows("So far"), "the first floor begins with another game's score");
}
