//! Scripts that are too long for the text field to hold at once.

use egui::{Event, Shape};

use crate::app::tests::driver::Driver;

/// Returns a script of many words on one line.
fn one_line(words: usize) -> String {
    "wait, ".repeat(words)
}

/// Returns the length of the longest text that the last frame laid out and painted.
fn longest_painted_text(app: &Driver) -> usize {
    let lengths = app.shapes().filter_map(|shape| match shape {
        Shape::Text(text) => Some(text.galley.text().len()),
        _ => None,
    });
    lengths.max().unwrap()
}

/// Opens a script, and gives its field the focus.
fn typing_in(script: &str) -> Driver {
    let mut app = Driver::with_script(script);
    let corner = app.rect("Ghost script").left_top() + egui::vec2(60.0, 10.0);
    app.gesture(&[corner], egui::PointerButton::Primary, egui::Modifiers::NONE);
    app
}

#[test]
fn only_a_part_of_a_long_line_is_laid_out() {
    let app = Driver::with_script(&one_line(100_000));
    let longest = longest_painted_text(&app);
    assert!((4_000..5_000).contains(&longest), "{longest}");
}

#[test]
fn typing_at_either_end_keeps_the_rest() {
    let script = one_line(5_000);
    let mut app = typing_in(&script);
    app.keys("Ctrl+End");
    app.type_text("fire");
    app.keys("Ctrl+Home");
    app.type_text("down ");
    assert_eq!(app.script(), format!("down {script}fire"));
}

#[test]
fn the_caret_keeps_its_place_when_typing_begins_a_new_part() {
    let script = one_line(1_364);
    let mut app = typing_in(&script);
    app.keys("Ctrl+End");
    let typed = "left 2, fire, right 2";
    for letter in typed.chars() {
        app.type_text(&letter.to_string());
    }
    assert_eq!(app.script(), script + typed);
    assert!(app.shows("Part of the script"));
}

#[test]
fn a_long_paste_goes_in_at_the_caret_without_being_laid_out() {
    let mut app = typing_in("down fire");
    app.keys("End Left Left Left Left");
    let pasted = one_line(50_000);
    app.frame([Event::Paste(pasted.clone())]);
    let longest = longest_painted_text(&app);
    assert!(longest < 9_000, "{longest}");
    app.type_text("up ");
    assert_eq!(app.script(), format!("down {pasted}up fire"));
}

#[test]
fn the_next_part_is_one_click_away() {
    let mut app = Driver::with_script(&format!("{0}fire 77, {0}{0}", one_line(1_000)));
    assert!(!app.paints_text("fire 77"));
    app.click("Later part of the script");
    assert!(app.paints_text("fire 77"));
}

#[test]
fn a_problem_selects_its_word_in_a_later_part() {
    let line = one_line(3_000);
    let mut app = Driver::with_script(&format!("{line}rigth, {line}"));
    app.click_containing("did you mean `right`?");
    app.type_text("right");
    assert_eq!(app.script(), format!("{line}right, {line}"));
}

#[test]
fn all_the_parts_are_copied_at_once() {
    let script = one_line(5_000);
    let mut app = Driver::with_script(&script);
    app.click("Copy all");
    assert_eq!(app.clipboard, script);
}
