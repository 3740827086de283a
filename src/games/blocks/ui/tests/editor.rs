//! Tests of painting a stack and making a puzzle of it.

use egui::{Modifiers, PointerButton};

use crate::app::tests::driver::{Driver, LEFT, RIGHT};

/// Opens a level with an empty well, in which nothing falls by itself.
fn empty_level() -> Driver {
    Driver::with_fields("game: \"blocks\", speed: 0")
}

/// Drags along the bottom row, from a column to the right wall.
fn drag_to_right_wall(app: &mut Driver, column: u32, button: PointerButton) {
    let from = app.rect(&format!("Column {column} row 1")).center();
    let to = app.rect("Column 10 row 1").center();
    app.gesture(&[from, to], button, Modifiers::NONE);
}

/// Makes a puzzle with no pieces yet, which one flat I would solve.
fn puzzle_for_an_i() -> Driver {
    let mut app = empty_level();
    drag_to_right_wall(&mut app, 1, LEFT);
    drag_to_right_wall(&mut app, 7, RIGHT);
    for choice in ["Goal", "Clear the board", "Stop"] {
        app.click(choice);
    }
    app
}

#[test]
fn a_row_that_is_painted_full_is_reported() {
    let mut app = empty_level();
    drag_to_right_wall(&mut app, 1, LEFT);
    app.assert_shows("Row 1 is full already");
}

#[test]
fn the_search_for_a_solution_follows_the_pieces() {
    let mut app = puzzle_for_an_i();
    app.click("Add S");
    app.await_text("No way of placing these pieces meets the goal");
    app.click("Add I");
    app.await_text("It can be solved with 1 piece");
}

#[test]
fn the_bot_solves_a_puzzle_and_its_game_is_not_stored() {
    let mut app = puzzle_for_an_i();
    for button in ["Add S", "Add I"] {
        app.click(button);
    }
    app.await_text("It can be solved");
    app.click("Watch the bot");
    app.wait(2.5);
    app.assert_shows("Goal met");
    assert_eq!(app.records().finished_games("blocks", None).unwrap().len(), 0);
}
