//! Tests of editing a city.

use egui::{Modifiers, PointerButton, vec2};

use super::{ContagionUi, LANE};
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    games::contagion::rules::{Food, Level, Thing},
    grid::Cell,
};

/// The problem of a city whose streets are in more than one piece.
const DISCONNECTED: &str = "The streets do not connect";

/// Returns the level being edited.
fn level(app: &Driver) -> &Level {
    app.session::<ContagionUi>().history.level()
}

/// Returns a row of the city's tiles, as its file has them.
fn row(app: &Driver, y: usize) -> String {
    level(app).layout.room.rows().nth(y).unwrap()
}

/// Drags through some of the lane's cells, given by column and row, or clicks a single one.
pub(super) fn drag(app: &mut Driver, button: PointerButton, cells: &[[i32; 2]]) {
    let middle = app.rect("Room").center();
    let on_screen = |&[x, y]: &[i32; 2]| middle + vec2(x as f32 - 3.0, y as f32 - 1.0) * 64.0;
    let path: Vec<_> = cells.iter().map(on_screen).collect();
    app.gesture(&path, button, Modifiers::NONE);
}

/// Paints a pavement down the middle of the lane.
fn paint_pavement(app: &mut Driver) {
    app.click("Pavement");
    drag(app, LEFT, &[[3, 0], [3, 2]]);
}

/// Fills the street to the left of the pavement with park.
fn fill_park(app: &mut Driver) {
    app.click("Park");
    app.keys("F");
    drag(app, LEFT, &[[0, 0]]);
}

/// Opens the lane, and paints it so that its top row has every kind of tile.
fn open_painted_lane() -> Driver {
    let mut app = Driver::with_fields(LANE);
    paint_pavement(&mut app);
    fill_park(&mut app);
    app.click("Buildings");
    app.keys("B");
    drag(&mut app, LEFT, &[[1, 0]]);
    drag(&mut app, RIGHT, &[[0, 0]]);
    assert_eq!(row(&app, 0), ".#*+...");
    app
}

#[test]
fn the_streets_are_checked_as_they_are_painted_and_filled() {
    let mut app = Driver::with_fields(LANE);
    paint_pavement(&mut app);
    app.assert_shows(DISCONNECTED);
    fill_park(&mut app);
    assert_eq!(row(&app, 0), "***+...");
    assert!(!app.shows(DISCONNECTED), "the problem is still listed");
}

#[test]
fn every_kind_of_tile_is_moved_flipped_and_undone() {
    let mut app = open_painted_lane();
    app.keys("R");
    drag(&mut app, LEFT, &[[1, 0], [3, 0]]);
    app.keys("Right X");
    assert_eq!(row(&app, 0), "..+*#..");
    app.keys("Ctrl+Z Ctrl+Z X");
    assert_eq!(row(&app, 0), "...+*#.");
}

#[test]
fn a_thing_is_placed_without_changing_the_tile_under_it() {
    let mut app = open_painted_lane();
    app.keys("X");
    app.click("Traffic light");
    drag(&mut app, LEFT, &[[3, 2]]);
    assert_eq!(level(&app).layout.get(Cell::new(3, 2)), Some(&Thing::Food(Food::TrafficLight)));
    assert_eq!(row(&app, 2), "...+***");
}

#[test]
fn the_growth_of_each_form_is_tuned_in_the_panel() {
    let mut app = Driver::with_fields(LANE);
    app.click("Growth of the beast");
    app.answer("75");
    assert_eq!(level(&app).growth, [6, 500, 75, 500]);
    app.keys("Ctrl+Z");
    assert_eq!(level(&app).growth, [6, 500, 500, 500]);
}

#[test]
fn an_older_city_is_given_a_head_start_in_the_panel() {
    let mut app = Driver::with_fields(LANE);
    app.click("Head start");
    app.answer("25");
    assert_eq!(level(&app).head_start, 25);
}

#[test]
fn easy_prey_is_switched_on_in_the_panel() {
    let mut app = Driver::with_fields(LANE);
    let expected = Level { has_easy_prey: true, ..level(&app).clone() };
    app.click("Easy prey");
    assert_eq!(*level(&app), expected);
}

#[test]
fn solid_vehicles_are_switched_on_in_the_panel_and_undone() {
    let mut app = Driver::with_fields(LANE);
    app.click("Solid vehicles");
    assert!(level(&app).has_solid_vehicles, "they are still off");
    app.keys("Ctrl+Z");
    assert!(!level(&app).has_solid_vehicles, "they are still on");
}
