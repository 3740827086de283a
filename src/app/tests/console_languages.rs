//! The console's screens, and stored records, in another language.

use std::fs;

use super::driver::Driver;
use crate::{
    app::catalogue::{self, Listing},
    language::Locale,
    profile::records::to_csv,
    ui::game_info::Ranking,
};

/// The names of the players in these tests, and of a level of their own.
const NAMES: &str = "Ana Bruno Carla Diego Sample Zoe Duel";

/// Opens the console at a game.
fn open_console(app: &mut Driver, listing: &Listing) {
    app.harness.state_mut().open_console(Some(listing.info.id));
    app.frames(20);
    app.await_that(|app| !app.paints_text("Drawing…"));
}

/// Clicks an item, lets the pictures come, and returns what is wrong with the screen.
fn faults_after(app: &mut Driver, item: &str) -> Vec<String> {
    app.click_containing(item);
    app.await_that(|app| !app.paints_text("Drawing…") && !app.paints_text("Reading…"));
    app.faults_of_translation(NAMES).into_iter().map(|fault| format!("{item}: {fault}")).collect()
}

/// Starts the program with the records that an earlier release wrote.
fn with_frozen_records() -> Driver {
    let app = Driver::start();
    fs::create_dir_all(app.path("home")).unwrap();
    let records = include_bytes!("../../../tests/frozen/records-v1.sqlite");
    fs::write(app.path("home/records.sqlite"), records).unwrap();
    app.restarted()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn the_shelf_and_every_games_levels_are_translated() {
    let mut app = Driver::start();
    let mut faults = Vec::new();
    for listing in catalogue::listings() {
        open_console(&mut app, listing);
        faults.extend(app.faults_of_translation("WASD"));
        let has_lobby = matches!(listing.info.ranking, Ranking::Matches(_));
        app.click(if has_lobby { "Edit" } else { "Play" });
        app.await_that(|app| !app.paints_text("Drawing…") && !app.paints_text("Reading…"));
        faults.extend(app.faults_of_translation("WASD"));
    }
    assert_none(&faults);
}

#[test]
fn the_players_and_their_prompts_are_translated() {
    let mut app = Driver::start();
    app.keys("Ctrl+J");
    let mut faults = Vec::new();
    for item in ["Players", "Ana Sample", "Remove…", "Keep", "Add a player…", "OK"] {
        faults.extend(faults_after(&mut app, item));
    }
    app.assert_shows("A document number needs a digit");
    app.answer("77");
    app.await_text("Nobody has the number 77");
    faults.extend(app.faults_of_translation(NAMES));
    assert_none(&faults);
}

#[test]
fn a_lobby_and_its_unfinished_games_are_translated() {
    let mut app = with_frozen_records();
    let has_lobby = |listing: &&Listing| matches!(listing.info.ranking, Ranking::Matches(_));
    open_console(&mut app, catalogue::listings().iter().find(has_lobby).unwrap());
    app.click("Play");
    let mut faults = faults_after(&mut app, "Sign in…");
    app.answer("1001");
    app.await_text("Board of game 2");
    faults.extend(app.faults_of_translation(NAMES));
    faults.extend(faults_after(&mut app, "Play another person…"));
    app.keys("Escape");
    faults.extend(faults_after(&mut app, "Play the computer…"));
    assert_none(&faults);
}

#[test]
fn the_records_of_an_earlier_release_are_translated() {
    let mut app = with_frozen_records();
    let mut faults = Vec::new();
    for listing in catalogue::listings() {
        open_console(&mut app, listing);
        // It is a make of car.
        let is_name = |fault: &String| fault.starts_with("`Heron`");
        faults.extend(faults_after(&mut app, "Records").into_iter().filter(|it| !is_name(it)));
    }
    assert_none(&faults);
}

#[test]
fn stored_games_read_in_spanish_and_are_exported_in_english() {
    let app = with_frozen_records();
    let spanish = Locale::of_tag("es").unwrap();
    let mut guests = 0;
    for listing in catalogue::listings() {
        let id = listing.info.id;
        let mut games = app.records().finished_games(id, None).unwrap();
        assert_eq!(spanish.during(|| to_csv(id, &games)), to_csv(id, &games));
        for game in &mut games {
            // The stored time is shown in the machine's own zone.
            game.played_at = "2026-12-05 09:15".into();
            assert_eq!(game.date().text(), game.played_at);
            assert_eq!(spanish.during(|| game.date().text()), "05 dic 2026, 09:15");
            let summary = &game.outcome.summary;
            assert_ne!(spanish.during(|| summary.text()), summary.english());
            let names = game.seats.iter().map(|seat| spanish.during(|| seat.shown_name().text()));
            guests += names.filter(|name| name == "Invitado").count();
        }
    }
    assert_eq!(guests, 1);
}
