//! A pack's title, map, story and finale on screens of every size, and by touch.

use egui::{Vec2, vec2};

use super::touch::{WIN, room};
use crate::{
    app::tests::driver::{Driver, PHONE, SCREENS},
    games::exorcism::rules::Level,
};

/// A chapter with a card before the first room, and a card after the last.
const STORY: &str = r#"story: [Chapter(before: "0.ron", title: "The chapel by candlelight"),
    Card(before: "0.ron", text: "The abbey has one ghost, and you have a lantern. It should not take long. You tell the driver to keep the engine running."),
    Card(text: "Dawn")]"#;

/// Starts the program on a screen, to play a pack of some rooms.
fn play_pack(rooms: usize, size: Vec2, is_touch: bool) -> Driver {
    let names: Vec<String> = (0..rooms).map(|index| format!("{index}.ron")).collect();
    let levels = serde_json::to_string(&names).unwrap();
    let pack = format!(
        r#"(version: 1, name: "The long night", author: "Ana", levels: {levels}, {STORY})"#
    );
    let mut files = vec![("night.pack", pack)];
    for (index, name) in names.iter().enumerate() {
        // Progress knows a room by how it plays, so each has a script of its own.
        let script = format!("wait {}", index + 1).into();
        files.push((
            name,
            Level { name: format!("Room {index}").into(), script, ..room() }.to_ron(),
        ));
    }
    Driver::playing(&files).on_screen(size, is_touch)
}

/// Goes through a pack of two rooms by keys, and calls `check` on each screen round them.
fn visit_every_screen(mut app: Driver, check: impl Fn(&mut Driver)) {
    let win = "Right Up Space Enter";
    let steps = [
        ("Down Enter", "0 of 2 done"),
        ("Enter", "The abbey has one ghost"),
        (&format!("Enter {win} {win}"), "Dawn"),
        ("Enter", "The end"),
        ("Down Enter", "2 of 2 done"),
        ("Escape", "Start over"),
        ("Up Up Enter", "Erase it"),
    ];
    check(&mut app);
    for (keys, words) in steps {
        app.keys(keys);
        app.assert_shows(words);
        check(&mut app);
    }
}

#[test]
fn every_screen_of_a_pack_fits() {
    for size in SCREENS {
        for is_touch in [false, true] {
            visit_every_screen(play_pack(2, size, is_touch), Driver::assert_fits);
        }
    }
}

#[test]
fn no_screen_of_a_pack_names_a_key_on_a_touch_screen() {
    visit_every_screen(play_pack(2, PHONE, true), |app| app.assert_names_no_keys());
}

#[test]
fn no_screen_of_a_pack_asks_for_frames_while_it_waits() {
    for (size, is_touch) in [(PHONE, true), (SCREENS[4], false)] {
        visit_every_screen(play_pack(2, size, is_touch), Driver::assert_comes_to_rest);
    }
}

#[test]
fn taps_alone_go_from_the_title_to_the_ending() {
    for size in &SCREENS[..4] {
        let mut app = play_pack(2, *size, true);
        app.taps(&["Start", "Go on"]);
        for _ in 0..2 {
            app.taps(&WIN);
            app.wait(0.7);
            app.tap("Next");
        }
        app.tap("Skip");
        app.assert_shows("2 gold");
    }
}

#[test]
fn the_first_drag_scrolls_the_map_and_chooses_nothing() {
    let mut app = play_pack(24, PHONE, true);
    app.click("Levels");
    let before = app.rect("6. Room 5: locked");
    app.swipe(before.center(), vec2(0.0, -160.0));
    let moved = before.min.y - app.rect("6. Room 5: locked").min.y;
    assert!(moved > 100.0, "the map moved by {moved}");
    app.assert_shows("Mind the guard.");
}

#[test]
fn a_tap_on_a_locked_level_says_why_and_offers_no_play() {
    let mut app = play_pack(2, PHONE, true);
    app.taps(&["Levels", "2. Room 1: locked"]);
    app.assert_shows("Win the levels before it");
    assert!(!app.shows("Play"));
}

#[test]
fn one_tap_on_the_map_selects_a_level_and_the_next_plays_it() {
    let mut app = play_pack(2, PHONE, true);
    app.taps(&["Levels", "2. Room 1: locked", "1. Room 0: next"]);
    app.assert_shows("Par 3 steps");
    app.tap("1. Room 0: next");
    app.assert_shows("The abbey has one ghost");
}

#[test]
fn the_play_button_on_the_map_plays_the_selected_level() {
    let mut app = play_pack(2, PHONE, true);
    app.taps(&["Levels", "Play", "Go on"]);
    assert_eq!(app.level_in_play(), "Room 0");
}

#[test]
fn the_arrow_on_the_map_leads_to_the_title() {
    let mut app = play_pack(2, PHONE, true);
    app.taps(&["Levels", "Title"]);
    app.assert_shows("by Ana");
}

#[test]
fn a_tap_on_an_option_changes_it() {
    let mut app = play_pack(2, SCREENS[3], true);
    app.taps(&["Start", "Go on", "Pause", "Pace"]);
    app.assert_shows("real time");
}

#[test]
fn every_screen_of_a_pack_is_translated() {
    let own_words =
        format!("Ana Room Mind the guard {}", STORY.replace(|it: char| !it.is_alphabetic(), " "));
    let app = play_pack(2, vec2(1366.0, 768.0), false);
    visit_every_screen(app, |app| app.assert_translated(&own_words));
}
