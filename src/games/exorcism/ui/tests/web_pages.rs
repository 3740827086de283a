//! What a room's web page holds, and what its author is warned of.

use std::fs;

use crate::{
    app::tests::driver::Driver,
    engine::{Setup, Timeline},
    formats::{FileText, LevelFormat, Notation, replay},
    games::exorcism::rules::{Exorcism, Level},
    profile::records::LevelKey,
};

/// A room with a pinned game.
const PINNED: &str = include_str!("../../../../../tests/frozen/exorcism-v1-pins.ron");
/// The fields of a room whose ghost shoots the player at once.
const HOPELESS: &str = r#"game: "exorcism", room: ["...."], spawns: [(at: (0, 0), facing: Left)],
    ghost: (at: (3, 0), facing: Left, script: "fire")"#;

fn read(text: &str) -> Level {
    Exorcism::read_level(&FileText::new(text).unwrap()).unwrap().level
}

/// Exports [`PINNED`], and returns the page and the room that it holds.
fn export_pinned() -> (String, Level) {
    let mut app = Driver::start();
    fs::write(app.path("a.ron"), PINNED).unwrap();
    app.drop_file("a.ron");
    let (html, bundle) = app.exported_page();
    (html, read(&bundle.levels[0]))
}

#[test]
fn a_page_has_all_of_a_room_but_its_pins() {
    let (html, level) = export_pinned();
    assert_eq!(html.find("The first three rounds"), None);
    assert_eq!(level.to_ron(), Level { pins: [].into(), ..read(PINNED) }.to_ron());
}

#[test]
fn a_game_on_the_pages_room_verifies_as_one_on_the_authors() {
    let mut game = Timeline::<Exorcism>::new(&export_pinned().1, Setup::default()).unwrap();
    for input in Exorcism::read_inputs("right, up 2, fire").unwrap() {
        game.play(input).unwrap();
    }
    let text = replay::write(&game.to_replay());
    let mut attempt = replay::read::<Exorcism>(&FileText::new(&text).unwrap()).unwrap();
    assert_eq!(LevelKey::of::<Exorcism>(&attempt.level), LevelKey::of::<Exorcism>(&read(PINNED)));
    attempt.level = read(PINNED);
    attempt.verify(|_| {}).unwrap();
}

#[test]
fn a_room_that_cannot_be_won_is_exported_with_a_warning_that_must_be_read() {
    let mut app = Driver::with_fields(HOPELESS);
    app.exported_page();
    app.assert_shows("Exported, with 1 warning");
    app.assert_shows("It cannot be won. Round 1 cannot be won");
}

#[test]
fn a_room_that_cannot_be_won_is_previewed_with_a_notice() {
    let mut app = Driver::with_fields(HOPELESS);
    let opened = app.install_browser();
    app.keys("F12");
    assert_eq!(opened.try_iter().count(), 1);
    app.assert_shows("It cannot be won. Round 1 cannot be won");
}
