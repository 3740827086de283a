//! Tests of the bots' verdict, its marks on the timeline, and pins.

use egui::Modifiers;

use super::{MOTHS_AND_BOSS, click_wave, level};
use crate::{
    app::tests::driver::Driver,
    formats::{LevelFormat, LevelInfo},
    games::starfall::rules::{Starfall, tests::read},
};

/// The fields of a level whose first wave is harmless, and whose second nobody outlives.
pub(super) const DEADLY_SECOND_WAVE: &str = "game: \"starfall\", lives: 2,
    difficulty: [(0, 25), (1, 1000)], waves: [
    (at: 0, kind: Moth, slots: [(4, 4)]),
    (at: 1, kind: Boss, waits: true, slots: [(0, 4), (2, 4), (3, 4), (4, 4), (6, 4), (7, 4), (9, 4)]),
]";
/// The name of the mark under that second wave.
const MARK: &str = "The bot loses 20 ships in wave 2, and with them 10 games";

/// Opens a level, and pins a game in which the ship shoots a moth.
fn with_pin() -> Driver {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.keys("F5");
    app.wait(1.2);
    app.hold_key("Space", 4.0);
    app.keys("Ctrl+P");
    app.await_that(|app| !level(app).pins.is_empty());
    app.keys("F5");
    app
}

#[test]
fn an_easy_level_gets_a_verdict_with_the_ships_that_are_left() {
    let mut app =
        Driver::with_fields("game: \"starfall\", waves: [(at: 0, kind: Moth, slots: [(4, 4)])]");
    app.await_text("The bot wins");
    app.assert_shows("The bot wins 10 of 10, in 0:0");
    app.assert_shows("with 3 ships");
}

#[test]
fn lost_ships_are_marked_under_their_wave() {
    let mut app = Driver::with_fields(DEADLY_SECOND_WAVE);
    app.await_text("The bot loses");
    assert_eq!(app.rect(MARK).x_range(), app.rect("Wave 2:").x_range());
    assert!(!app.shows("in wave 1"));
}

#[test]
fn the_marks_go_with_the_wave_that_caused_them() {
    let mut app = Driver::with_fields(DEADLY_SECOND_WAVE);
    app.await_text("The bot loses");
    click_wave(&mut app, 2, Modifiers::NONE);
    app.keys("Delete");
    app.await_text("The bot wins 10 of 10");
    assert!(!app.shows("The bot loses"));
}

#[test]
fn a_pin_is_saved_in_the_level_but_is_not_given_to_players() {
    let app = with_pin();
    assert_eq!(&read(&Starfall::write_level(level(&app))), level(&app));
    assert_eq!(Starfall::for_players(level(&app)).pins.len(), 0);
}

#[test]
fn an_edit_that_changes_a_pinned_game_is_flagged() {
    let mut app = with_pin();
    app.click("Kind");
    app.click("Wasp");
    app.await_text("breaks at step");
    app.assert_shows("`score` is 80, where it was 50");
}
