//! Putting tabs in order, and finding one among many.

use std::fs;

use egui::{Event, Modifiers, vec2};

use super::driver::{Driver, LEFT};
use crate::app::catalogue;

/// Starts the program with a tab for each letter, which is saved under that name.
fn with_tabs(letters: &str) -> Driver {
    let mut app = Driver::start();
    let names: Vec<String> = letters.chars().map(|letter| format!("{letter}.ron")).collect();
    for name in &names {
        fs::write(app.path(name), (catalogue::first().blank)().level_text()).unwrap();
    }
    app.drop_files(&names.iter().map(String::as_str).collect::<Vec<_>>());
    app
}

/// Returns the first letter of each tab, from left to right.
fn order(app: &Driver) -> String {
    app.tab_names().iter().filter_map(|name| name.chars().next()).collect()
}

#[test]
fn a_tab_is_dragged_to_another_place_and_comes_on_show() {
    let mut app = with_tabs("abc");
    let from = app.rect("Tab a.ron").center();
    let to = app.rect("Tab b.ron").right_center();
    app.gesture(&[from, from + vec2(10.0, 0.0), to], LEFT, Modifiers::NONE);
    assert_eq!(order(&app), "bac");
    assert!(app.harness.state().tab().path().unwrap().ends_with("a.ron"));
}

#[test]
fn escape_gives_the_drag_of_a_tab_up() {
    let mut app = with_tabs("abc");
    let (from, to) = (app.rect("Tab a.ron").center(), app.rect("Tab c.ron").right_center());
    app.frame([Event::PointerMoved(from)]);
    app.frame([Driver::button(from, LEFT, true, Modifiers::NONE)]);
    app.frame([Event::PointerMoved(to)]);
    app.keys("Escape");
    app.frame([Driver::button(to, LEFT, false, Modifiers::NONE)]);
    app.frames(2);
    assert_eq!(order(&app), "abc");
}

#[test]
fn the_keys_move_a_tab_and_the_order_comes_back_at_the_next_start() {
    let mut app = with_tabs("abc");
    app.keys("Ctrl+Shift+PageDown Ctrl+Shift+PageUp Ctrl+Shift+PageUp Ctrl+Shift+PageUp");
    assert_eq!(order(&app.restarted()), "cab");
}

#[test]
fn tabs_that_fit_have_no_list() {
    assert!(!with_tabs("abc").shows("List the tabs"));
}

#[test]
fn a_tab_that_is_out_of_view_is_chosen_from_the_list() {
    let mut app = with_tabs("abcdefghijklmn");
    app.click("List the tabs");
    app.click("a.ron");
    assert!(app.harness.state().tab().path().unwrap().ends_with("a.ron"));
    app.wait(1.0);
    assert!(app.rect("Tab a.ron").left() > app.rect("Help").right());
}
