//! Dragging the handles of a ghost's path.

use egui::{Modifiers, Shape};

use super::driver::At;
use crate::{
    app::tests::driver::{Driver, LEFT},
    grid::Cell,
    ui::style::theme::colours,
};

/// A script whose path turns at (6, 1), and ends with a shot from (6, 5).
const BEND: &str = "right 4 # top\ndown 4 # side\nfire\n";

fn with_path_tool(script: &str) -> Driver {
    let mut app = Driver::with_script(script);
    app.keys("D");
    app
}

/// Returns whether a corner's handle is drawn on a cell.
fn has_handle(app: &Driver, cell: At) -> bool {
    let colour = colours(&app.harness.ctx).text;
    app.shapes().any(|shape| {
        matches!(shape, Shape::Rect(square) if [square.fill, square.stroke.color].contains(&colour) && square.rect.contains(app.at(cell)))
    })
}

#[test]
fn handles_show_on_the_corners_while_the_path_tool_is_in_hand() {
    let mut app = Driver::with_script(BEND);
    assert!(!has_handle(&app, (6, 1)));
    app.keys("D");
    let handles = [(2, 1), (6, 1), (6, 5), (3, 1)].map(|cell| has_handle(&app, cell));
    assert_eq!(handles, [true, true, true, false]);
}

#[test]
fn dragging_a_corner_is_one_undo_step_that_keeps_shots_and_comments() {
    let mut app = with_path_tool(BEND);
    app.drag(&[(6, 1), (6, 2), (6, 3)]);
    assert_eq!(app.script(), "down 2\nright 4 # top\ndown 2 # side\nfire\n");
    app.keys("Ctrl+Z");
    assert_eq!(app.script(), BEND);
}

#[test]
fn dragging_a_stretch_shows_the_new_path_until_escape_cancels_it() {
    let mut app = with_path_tool("right 4\n");
    app.hold((4, 1), (4, 3));
    assert_eq!(app.script(), "down 2\nright 4\nup 2\n");
    app.keys("Escape");
    assert_eq!((app.script(), app.history().step_count()), ("right 4\n", 0));
}

#[test]
fn a_stretch_of_one_step_is_held_on_the_line_between_its_cells() {
    let mut app = with_path_tool("right\n");
    let middle = app.at((2, 1)).lerp(app.at((3, 1)), 0.5);
    app.gesture(&[middle, app.at((2, 2))], LEFT, Modifiers::NONE);
    assert_eq!(app.script(), "down\nright\nup\n");
}

#[test]
fn a_handle_that_is_brought_back_changes_nothing() {
    let mut app = with_path_tool("repeat 2 { right 2, down }");
    app.drag(&[(4, 1), (3, 3), (4, 1)]);
    assert_eq!(app.history().step_count(), 0);
}

#[test]
fn over_a_wall_the_path_stays_as_it_last_was() {
    let mut app = with_path_tool("right 4\n");
    app.drag(&[(4, 1), (4, 6), (4, 7)]);
    assert_eq!(app.script(), "down 5\nright 4\nup 5\n");
}

#[test]
fn a_click_on_the_path_still_extends_it() {
    let mut app = with_path_tool("right 4\n");
    app.drag(&[(2, 1)]);
    assert_eq!(app.script(), "right 4\nleft 4\n");
}

#[test]
fn the_right_button_moves_the_end_of_the_path() {
    let mut app = with_path_tool(BEND);
    app.right_drag(&[(6, 5), (6, 3)]);
    assert_eq!(app.script(), "right 4 # top\ndown 2 # side\nfire\n");
}

#[test]
fn the_right_button_moves_the_end_of_a_closed_path_and_not_its_start() {
    let mut app = with_path_tool("right 3, down 2, left 3, up 2");
    app.right_drag(&[(2, 1), (2, 2)]);
    let start = app.level().ghost.unwrap().at;
    assert_eq!((app.script(), start), ("right 3, down 2, left 3, up", Cell::new(2, 1)));
}

#[test]
fn the_keys_move_the_start_and_the_ghost_with_it() {
    let mut app = with_path_tool("right 4\n");
    app.hover((2, 1));
    app.keys("Shift+Right");
    assert_eq!((app.script(), app.level().ghost.unwrap().at), ("right 3\n", Cell::new(3, 1)));
}
