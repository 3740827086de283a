//! The console, its players and its records.

use std::{fs, sync::mpsc};

use crate::{
    app::{
        file_picker::Answer,
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::Driver,
    },
    grid::Direction,
    ui::{audio::Audio, input::commands::Control},
};

/// The ghost walks to the player's row and fires along it.
pub(super) const HUNTER: &str = "right 3, down 5, left, fire";
/// Enough waiting for the hunter to shoot the player.
pub(super) const DIE: &str =
    "Period Period Period Period Period Period Period Period Period Period";

#[test]
fn a_gamepad_opens_the_console_picks_a_game_plays_and_pauses() {
    let mut app = Driver::start();
    let (pad, events) = mpsc::channel();
    app.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
    let right = PadButton::Control(Control::Move(Direction::Right));
    let pick = PadButton::Control(Control::Fire);
    for button in [PadButton::Start, right, right, pick, pick, right, pick, PadButton::Start] {
        for pressed in [true, false] {
            pad.send(PadEvent { pad: 0, button, pressed }).unwrap();
            app.frames(2);
        }
    }
    app.assert_shows("Column 5 row 1 player 1");
    app.assert_shows("Resume");
}

#[test]
fn a_player_is_added_renamed_and_removed_and_a_bad_answer_is_refused() {
    let mut app = Driver::start();
    app.command("players…");
    app.click("Add a player…");
    app.answer("1.001");
    app.assert_shows("That is the number of Ana Sample");
    app.keys("Ctrl+A");
    app.answer("30.123.456");
    app.answer(" ");
    app.assert_shows("A player needs a name");
    app.answer("Inés B");
    app.click("Inés B 30123456");
    app.click("Rename…");
    app.answer("Inés Bravo");
    app.click("Inés Bravo 30123456");
    app.click("Remove…");
    app.keys("Enter");
    app.click("Inés Bravo 30123456");
    app.click("Remove…");
    app.click("Remove for good");
    app.assert_shows("Ana Sample 1001");
    assert!(!app.shows("Inés"));
}

/// Plays five games as Bruno Sample: one plain, three with some aid, and another plain one.
fn after_five_games() -> Driver {
    let mut app = Driver::with_script(HUNTER);
    app.command("players…");
    app.click("Bruno Sample");
    app.click("Play as this player");
    app.keys(&format!("Escape F5 {DIE}"));
    assert!(app.game().is_over());
    app.assert_shows("1.  Bruno Sample");
    app.assert_shows("Stored as game 1");
    for aid in ["Period Backspace", "F3", "V Period V"] {
        app.keys(&format!("F4 {aid} {DIE}"));
        app.assert_shows("it does not rank");
    }
    app.keys(&format!("Ctrl+Home Ctrl+End F4 {DIE}"));
    app
}

#[test]
fn finished_games_rank_unless_they_had_rewinds_or_hints() {
    let app = after_five_games();
    let games = app.records().finished_games("exorcism", None).unwrap();
    assert_eq!(
        games.iter().map(|game| game.is_assisted).collect::<Vec<_>>(),
        [false, true, true, true, false]
    );
}

#[test]
fn the_records_are_exported_without_document_numbers_and_watching_one_stores_nothing() {
    let mut app = after_five_games();
    app.keys("F10");
    app.click("Records");
    app.assert_shows("Small: 5 games");
    app.assert_shows("not ranked · 0 rounds survived");
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("table")));
    app.click("Export as CSV…");
    app.await_text("Exported");
    let table = fs::read_to_string(app.path("table.csv")).unwrap();
    assert_eq!(table.lines().count(), 6);
    assert!(table.contains("Bruno Sample"));
    assert!(!table.contains("1002"));

    app.click_containing("2.  ");
    app.wait(5.0);
    assert!(app.game().is_over());
    assert_eq!(
        app.records().finished_games("exorcism", None).unwrap().len(),
        5,
        "watching stores nothing"
    );
}

#[test]
fn a_damaged_database_is_set_aside_with_a_message_and_the_game_is_still_stored() {
    let mut app = Driver::with_script(HUNTER);
    fs::write(app.path("home/records.sqlite"), "scribble".repeat(100)).unwrap();
    app.keys(&format!("F5 {DIE}"));
    app.assert_shows("records-damaged-1.sqlite");
    app.assert_shows("Stored as game 1");
    assert_eq!(fs::read(app.path("home/records-damaged-1.sqlite")).unwrap().len(), 800);
}

#[test]
fn unsaved_edits_are_there_after_a_game_on_them() {
    let mut app = Driver::start();
    app.keys("Ctrl+A Delete");
    let edited = app.harness.state().tab().level_text();
    app.keys("Ctrl+J Enter Up Enter");
    assert_eq!(app.window_title(), "Exorcism: Cloister");
    app.keys("Ctrl+W Escape Escape");
    assert_eq!(app.window_title(), "Cloister •");
    assert_eq!(app.harness.state().tab().level_text(), edited);
}

#[test]
fn a_pack_from_the_console_is_closed_by_the_key_that_closes_a_tab() {
    let mut app = Driver::start();
    app.keys("Ctrl+J Enter Enter");
    assert!(!app.shows("Go back"));
    app.keys("Ctrl+W");
    assert_eq!(app.window_title(), "Play Exorcism");
}
