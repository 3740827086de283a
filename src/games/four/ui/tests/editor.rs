//! Tests of laying out a level.

use egui::Modifiers;

use crate::app::tests::driver::{Driver, LEFT};

/// Starts the program, and makes a new level of 4 × 4.
fn small_level() -> Driver {
    let mut app = Driver::start();
    app.open_console_at("Four in a Row");
    app.click("Edit");
    app.click("New level");
    for property in ["columns", "columns", "columns", "rows", "rows"] {
        app.click(&format!("Lower the {property}"));
    }
    app
}

/// Places a disc of player 2's on the third row, with nothing under it.
fn place_floating_disc(app: &mut Driver) {
    app.click("Place player 2's discs");
    app.click("Column 2 row 3");
}

/// Makes a small level, and edits it with each tool. The last three edits are a stroke of blocks, a
/// dropped disc and a change of detector.
fn edited_level() -> Driver {
    let mut app = small_level();
    app.click("Lower the line");
    place_floating_disc(&mut app);
    app.click("Block cells");
    let ends = [app.rect("Column 1 row 2").center(), app.rect("Column 3 row 2").center()];
    app.gesture(&ends, LEFT, Modifiers::NONE);
    app.click("Drop discs in turn");
    app.click("Column 4 row 4");
    app.click("Matrix");
    app
}

#[test]
fn the_verdict_follows_the_size_and_the_line() {
    let mut app = small_level();
    app.await_text("With best play it is a draw");
    app.click("Lower the line");
    app.await_text("With best play, player 1 wins");
}

#[test]
fn a_floating_disc_is_reported() {
    let mut app = small_level();
    place_floating_disc(&mut app);
    app.assert_shows("The disc at column 2, row 3 has nothing under it");
}

#[test]
fn the_tools_and_the_properties_change_the_level() {
    let text = edited_level().harness.state().tab().level_text();
    for part in ["\".2..\"", "\"###.\"", "\"...1\"", "line: 3", "first: 2", "Matrix"] {
        assert!(text.contains(part), "there is no {part} in {text}");
    }
}

#[test]
fn a_stroke_a_drop_and_a_property_are_an_undo_step_each() {
    let mut app = edited_level();
    app.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(!app.shows("blocked"));
    app.assert_shows("Column 2 row 3 player 2");
}
