//! Tests that every screen of Blocks, and the cards and menus round it, can be read in another
//! language.

use egui::Event;

use super::{
    statistics::{classic, open_statistics, open_with, record, sprint, win},
    support::{WARM_UP_SECONDS, top_out},
};
use crate::{
    app::tests::driver::Driver,
    engine::Game,
    formats::LevelInfo,
    games::blocks::{
        analysis::lore::{FACTS, MILESTONES},
        rules::{Blocks, tests::played},
    },
    language::{Locale, Message},
};

/// A level that one dropped piece wins.
const ONE_DROP: &str = r#"sequence: "I", afterwards: Stop, goal: Clear, stack: ["JJJ....LLL"]"#;

fn in_spanish(word: impl FnOnce() -> String) -> String {
    Locale::of_tag("es").unwrap().during(word)
}

#[test]
fn the_editor_is_translated() {
    let mut app = Driver::with_fields(&format!("game: \"blocks\", speed: 0, {ONE_DROP}"));
    app.await_text("It can be solved");
    app.assert_translated("");
    app.keys("Ctrl+A");
    app.frame([Event::Paste("###+".into())]);
    app.assert_shows("is not a stack");
    app.assert_translated("");
    app.click("Goal");
    app.assert_translated("");
    app.click("Lines");
    app.await_text("cannot be filled");
    app.assert_translated("");
}

#[test]
fn a_game_and_its_cards_are_translated() {
    let mut app = Driver::start();
    app.open_console_at("Blocks");
    app.click("Play");
    app.click("Marathon");
    app.frames(3);
    app.assert_translated("");
    app.keys("Enter");
    app.wait(WARM_UP_SECONDS);
    app.assert_translated("");
    app.keys("F10");
    app.assert_translated("");
    app.click("How to play");
    app.assert_translated("");
    app.keys("Escape Escape");
    app.wait(WARM_UP_SECONDS);
    top_out(&mut app);
    app.await_text("first");
    app.assert_translated("");
    app.click("Hide");
    app.assert_translated("");
}

#[test]
fn a_playtest_is_translated_when_paused_and_when_won() {
    let mut app = Driver::with_fields(&format!("game: \"blocks\", speed: 0, {ONE_DROP}"));
    app.keys("F5");
    app.wait(WARM_UP_SECONDS);
    app.keys("Space");
    app.wait(2.5);
    app.assert_shows("Goal met");
    app.assert_translated("");
    app.keys("Backspace");
    app.frames(3);
    app.assert_shows("Paused");
    app.assert_translated("");
}

#[test]
fn the_progress_is_translated() {
    open_with([]).assert_translated("");
    let mut app = open_statistics();
    app.assert_translated("Old");
    let mut app = open_with([record(&classic(), 40), win(90, 0), record(&sprint(), 7)]);
    app.assert_translated("Dash");
    app.keys("Left");
    app.assert_translated("Old Dash");
}

#[test]
fn the_world_records_and_the_facts_are_translated() {
    let players = MILESTONES.map(|milestone| milestone.player).join(" ");
    let mut app = open_statistics();
    app.keys("Down Enter");
    for _ in MILESTONES {
        app.assert_translated(&players);
        app.keys("Right");
    }
    app.keys("Down");
    for _ in FACTS {
        app.assert_translated("");
        app.keys("Right");
    }
}

#[test]
fn a_milestones_date_is_written_as_the_language_writes_it() {
    assert_eq!(in_spanish(|| MILESTONES[0].date()), "Abril de 2009");
    assert_eq!(in_spanish(|| MILESTONES[1].date()), "2017");
}

#[test]
fn stored_summaries_are_read_in_spanish() {
    for (stored, spanish) in [
        ("Won: 1 line in 0:00.05", "Victoria: 1 línea en 0:00,05"),
        ("0 lines in 1:07.25", "0 líneas en 1:07,25"),
        ("1,511 lines in 38:00.00", "1511 líneas en 38:00,00"),
    ] {
        assert_eq!(in_spanish(|| Message::from_stored(stored).text()), spanish);
    }
    let summary = Blocks::outcome(&played(ONE_DROP, "drop")).summary;
    let stored = Message::from_stored(summary.english());
    assert_eq!(in_spanish(|| stored.text()), in_spanish(|| summary.text()));
}

#[test]
fn a_level_at_another_speed_is_named_in_english_and_read_in_spanish() {
    let state = played("speed: 1", "speed4");
    let name = in_spanish(|| Blocks::variant_played(&state).unwrap().name.to_string());
    assert!(name.ends_with(" from speed 4"), "{name}");
    let read = in_spanish(|| Message::from_stored("Marathon from speed 4").text());
    assert_eq!(read, "Maratón desde velocidad 4");
}
