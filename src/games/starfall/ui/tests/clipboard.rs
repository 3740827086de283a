//! Tests of cutting, copying, pasting and duplicating waves.

use egui::{Event, Modifiers, vec2};

use super::{THREE_WAVES, level, seconds, time_axis, with_last_two};
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::starfall::rules::{Level, Wave},
};

/// A wave as a line of a level's file.
const LINE: &str = "(at: 50.0, kind: Boss, slots: [(4, 0)]),";

fn paste(app: &mut Driver, text: &str) {
    app.frame([Event::Paste(text.into())]);
    app.frames(1);
}

fn paste_clipboard(app: &mut Driver) {
    let text = app.clipboard.clone();
    paste(app, &text);
}

/// Returns waves with their times counted from the first one's.
fn from_zero(waves: &[Wave]) -> Vec<Wave> {
    let early =
        |wave: &Wave| Wave { launch_step: wave.launch_step - waves[0].launch_step, ..wave.clone() };
    waves.iter().map(early).collect()
}

/// Pastes a text into a level with these fields, and checks that it is refused with some words.
#[track_caller]
fn assert_refused(fields: &str, keys: &str, text: &str, words: &str) {
    let mut app = Driver::with_fields(fields);
    app.keys(keys);
    let before = level(&app).clone();
    paste(&mut app, text);
    app.assert_shows(words);
    assert_eq!(level(&app), &before);
}

#[test]
fn copied_waves_are_pasted_whole_at_the_playhead() {
    let mut app = with_last_two();
    app.frame([Event::Copy]);
    // The timeline is 30 seconds long.
    let at_15_seconds = time_axis(&app).lerp_inside(vec2(0.51, 0.05));
    app.gesture(&[at_15_seconds], LEFT, Modifiers::NONE);
    paste_clipboard(&mut app);
    assert_eq!(seconds(&app), [0, 2, 7, 15, 20]);
    let waves = &level(&app).waves;
    assert_eq!(from_zero(&waves[3..]), from_zero(&waves[1..3]));
}

#[test]
fn a_paste_straight_after_a_cut_puts_the_waves_back() {
    let mut app = with_last_two();
    let before = level(&app).clone();
    app.frame([Event::Cut]);
    assert_eq!(seconds(&app), [0]);
    paste_clipboard(&mut app);
    assert_eq!(level(&app), &before);
}

#[test]
fn waves_are_pasted_into_another_tab() {
    let mut app = with_last_two();
    let copied = from_zero(&level(&app).waves[1..]);
    app.frame([Event::Copy]);
    app.keys("Ctrl+N Delete");
    paste_clipboard(&mut app);
    assert_eq!(level(&app).waves, copied);
}

#[test]
fn a_paste_is_one_undo_step() {
    let mut app = with_last_two();
    app.frame([Event::Copy]);
    paste_clipboard(&mut app);
    assert_eq!(seconds(&app), [0, 2, 7, 7, 12]);
    app.keys("Ctrl+Z");
    assert_eq!(seconds(&app), [0, 2, 7]);
}

#[test]
fn duplicates_follow_their_originals_and_are_selected() {
    let mut app = with_last_two();
    app.keys("Shift+D Shift+D");
    assert_eq!(seconds(&app), [0, 2, 7, 10, 15, 18, 23]);
    let waves = &level(&app).waves;
    assert_eq!(from_zero(&waves[5..]), from_zero(&waves[1..3]));
}

#[test]
fn lines_from_a_level_file_are_pasted_with_a_byte_order_mark_and_crlf() {
    let mut app = Driver::with_fields(THREE_WAVES);
    paste(&mut app, &format!("\u{feff}    {LINE}\r\n    {}\r\n", LINE.replace("50", "54")));
    assert_eq!(seconds(&app), [0, 0, 2, 4, 7]);
}

#[test]
fn a_misspelt_field_in_a_pasted_wave_is_named() {
    let mut app = Driver::with_fields(THREE_WAVES);
    paste(&mut app, &LINE.replace("slots", "wait: true, slots"));
    app.assert_shows("did you mean “waits”?");
}

#[test]
fn other_text_is_refused() {
    for text in ["dear diary", "#.#\n.#.", " ", "(version: 1, game: \"other\")"] {
        assert_refused(THREE_WAVES, "Escape", text, "The clipboard holds no waves of Starfall");
    }
}

#[test]
fn a_faulty_wave_is_refused_with_the_cause() {
    let text = LINE.replace("kind: Boss,", "");
    assert_refused(THREE_WAVES, "Escape", &text, "cannot be read: the field “kind” is missing");
}

#[test]
fn a_huge_text_is_refused() {
    assert_refused(THREE_WAVES, "Escape", &LINE.repeat(30_000), "past the limit of 1 MiB");
}

#[test]
fn a_paste_past_the_limit_of_waves_is_refused() {
    let text = LINE.repeat(Level::MOST_WAVES - 2);
    assert_refused(THREE_WAVES, "Escape", &text, "would make 201 waves, and the limit is 200");
}

#[test]
fn a_paste_past_the_end_of_the_timeline_is_refused() {
    let fields = THREE_WAVES.replace("at: 7", "at: 3599");
    let text = format!("{LINE}{}", LINE.replace("50", "52"));
    assert_refused(&fields, "PageDown PageDown", &text, "past the limit of 3,600 seconds");
}

#[test]
fn with_no_waves_a_copy_leaves_the_clipboard_alone() {
    let mut app = Driver::with_fields(THREE_WAVES);
    app.keys("Ctrl+A");
    app.frame([Event::Cut]);
    app.frame([Event::Copy]);
    paste_clipboard(&mut app);
    assert_eq!(seconds(&app), [0, 2, 7]);
}
