//! Tests of copying and turning a city's ground with its things.

use egui::{Event, Modifiers};

use super::ContagionUi;
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::contagion::rules::{Food, Force, Thing},
    grid::{Cell, Layout, Tile},
};

/// The columns and rows of the city that the tests begin with.
const SIZE: [i32; 2] = [7, 3];
/// The fields of that city.
const CORNER: &str = r##"game: "contagion", room: ["#+.....", "*......", "......."],
    things: [(1, 0, Food(RoadSign)), (1, 1, Entry(Army)), (6, 2, Start)]"##;

fn layout(app: &Driver) -> &Layout<Thing> {
    &app.session::<ContagionUi>().history.level().layout
}

fn rows(app: &Driver) -> Vec<String> {
    layout(app).room.rows().collect()
}

/// Opens the city, and with the tool that a key takes up, drags through some cells.
fn open_and_drag(key: &str, cells: &[[i32; 2]]) -> Driver {
    let mut app = Driver::with_fields(CORNER);
    app.keys(key);
    let path: Vec<_> = cells.iter().map(|&cell| app.point_in_small_room(SIZE, cell)).collect();
    app.gesture(&path, LEFT, Modifiers::NONE);
    app
}

#[test]
fn the_ground_and_the_things_reach_another_window() {
    let mut first = open_and_drag("R", &[[0, 0], [1, 1]]);
    first.frame([Event::Copy]);
    let mut second = Driver::with_fields(CORNER);
    second.clipboard.clone_from(&first.clipboard);
    second.paste_at(second.point_in_small_room(SIZE, [3, 1]));
    assert_eq!(rows(&second), ["#+.....", "*..#+..", "...*..."]);
    assert_eq!(layout(&second).get(Cell::new(4, 1)), Some(&Thing::Food(Food::RoadSign)));
    assert_eq!(layout(&second).get(Cell::new(4, 2)), Some(&Thing::Entry(Force::Army)));
}

#[test]
fn a_duplicate_is_rotated_with_its_ground_and_its_things() {
    let mut app = open_and_drag("R", &[[0, 0], [1, 1]]);
    app.keys("Shift+D Z");
    assert_eq!(rows(&app), ["#+*#...", "*..+...", "......."]);
    assert_eq!(layout(&app).get(Cell::new(3, 1)), Some(&Thing::Food(Food::RoadSign)));
    assert_eq!(layout(&app).get(Cell::new(2, 1)), Some(&Thing::Entry(Force::Army)));
}

#[test]
fn the_whole_city_is_rotated_with_its_ground_and_its_things() {
    let mut app = Driver::with_fields(CORNER);
    app.keys("Z");
    assert_eq!(rows(&app)[..2], [".*#", "..+"]);
    assert_eq!(layout(&app).get(Cell::new(2, 1)), Some(&Thing::Food(Food::RoadSign)));
}

#[test]
fn cutting_the_thing_in_the_inspector_leaves_its_ground() {
    let mut app = open_and_drag("T", &[[1, 0]]);
    app.frame([Event::Cut]);
    let cell = Cell::new(1, 0);
    assert_eq!((layout(&app).get(cell), layout(&app).room.tile(cell)), (None, Tile::Pavement));
}
