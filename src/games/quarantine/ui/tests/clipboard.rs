//! Tests of cutting, copying, pasting, duplicating and turning things with their cells.

use egui::{Event, Modifiers};

use super::QuarantineUi;
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::quarantine::rules::{Level, Role, Thing},
    grid::{Cell, MAX_THINGS},
};

/// The columns and rows of the floor that the tests begin with.
const SIZE: [i32; 2] = [7, 3];
/// The fields of that floor.
const WARD: &str = r##"game: "quarantine", room: [".......", ".......", "..#...."], things: [
    (0, 1, Start), (1, 1, Survivor(Sound, "It \"hums\".\nRun.")), (1, 2, SignedDoor("Lab")), (6, 1, Exit)]"##;

fn level(app: &Driver) -> &Level {
    app.session::<QuarantineUi>().history.level()
}

/// Returns the things with their columns and rows, in reading order.
fn things(app: &Driver) -> Vec<(i32, i32, Thing)> {
    level(app).layout.things().iter().map(|(cell, thing)| (cell.x, cell.y, thing.clone())).collect()
}

fn teacher() -> Thing {
    Thing::Survivor(Role::Sound, "It \"hums\".\nRun.".into())
}

fn door() -> Thing {
    Thing::SignedDoor("Lab".into())
}

/// Drags through some cells, or clicks a single one.
fn drag(app: &mut Driver, cells: &[[i32; 2]]) {
    let path: Vec<_> = cells.iter().map(|&cell| app.point_in_small_room(SIZE, cell)).collect();
    app.gesture(&path, LEFT, Modifiers::NONE);
}

/// Opens the ward, and selects a rectangle.
fn with_selection(from: [i32; 2], to: [i32; 2]) -> Driver {
    let mut app = Driver::with_fields(WARD);
    app.keys("R");
    drag(&mut app, &[from, to]);
    app
}

fn paste_at(app: &mut Driver, cell: [i32; 2]) {
    app.paste_at(app.point_in_small_room(SIZE, cell));
}

#[test]
fn a_cut_takes_the_things_and_a_paste_puts_them_back_with_their_words() {
    let mut app = with_selection([0, 1], [2, 2]);
    let before = level(&app).clone();
    app.frame([Event::Cut]);
    assert_eq!(things(&app), [(6, 1, Thing::Exit)]);
    paste_at(&mut app, [0, 1]);
    assert_eq!(level(&app), &before);
}

#[test]
fn the_things_reach_another_window_whatever_the_line_ends() {
    let mut first = with_selection([1, 1], [2, 2]);
    first.frame([Event::Copy]);
    let mut second = Driver::with_fields(WARD);
    second.clipboard = first.clipboard.replace('\n', "\r\n");
    paste_at(&mut second, [3, 0]);
    assert_eq!(level(&second).layout.get(Cell::new(3, 0)), Some(&teacher()));
    assert_eq!(level(&second).layout.get(Cell::new(3, 1)), Some(&door()));
}

#[test]
fn a_whole_floor_that_is_pasted_over_another_tab_takes_its_place() {
    let mut app = Driver::with_fields(WARD);
    let ward = level(&app).layout.clone();
    app.keys("Ctrl+A");
    app.frame([Event::Copy]);
    app.drop_fields(
        "other.ron",
        r#"game: "quarantine", room: ["..", ".."], things: [(0, 0, Start), (1, 1, Kit)]"#,
    );
    paste_at(&mut app, [3, 1]);
    assert_eq!(level(&app).layout, ward);
    app.assert_shows(
        "Replaced: start at (0, 0) and first-aid kit at (1, 1) · The room grew to 7 × 3",
    );
}

#[test]
fn a_second_start_is_left_out_with_a_warning() {
    let mut app = with_selection([0, 1], [1, 1]);
    app.frame([Event::Copy]);
    paste_at(&mut app, [3, 0]);
    assert_eq!(things(&app)[..2], [(4, 0, teacher()), (0, 1, Thing::Start)]);
    app.assert_shows("The level keeps its start at (0, 1), so the copy's was left out");
}

#[test]
fn a_thing_under_a_dragged_selection_is_named_and_comes_back_as_it_moves_on() {
    let mut app = with_selection([1, 1], [2, 1]);
    drag(&mut app, &[[1, 1], [5, 1]]);
    app.assert_shows("Replaced: exit at (6, 1)");
    app.keys("Left");
    assert_eq!(things(&app)[1..3], [(4, 1, teacher()), (6, 1, Thing::Exit)]);
    assert!(!app.shows("Replaced"), "the warning is still there");
}

#[test]
fn a_thing_that_leaves_the_room_is_named_and_comes_back_with_the_selection() {
    let mut app = with_selection([1, 1], [2, 2]);
    let before = things(&app);
    app.keys("Down");
    app.assert_shows("Left out, as outside the room: door");
    app.keys("Up");
    assert_eq!(things(&app), before);
}

#[test]
fn things_past_the_limit_are_left_out_with_a_warning_that_names_it() {
    let row = format!("\"{}\",", ".".repeat(50));
    let kit = |index: usize| format!("({}, {}, Kit),", index % 50, index / 50);
    let kits: String = (0..MAX_THINGS - 30).map(kit).collect();
    let mut app = Driver::with_fields(&format!(
        r#"game: "quarantine", room: [{}], things: [{kits}]"#,
        row.repeat(40)
    ));
    app.keys("Ctrl+A Shift+D");
    assert_eq!(things(&app).len(), MAX_THINGS);
    app.assert_shows(
        "Left out 1,940 things, as a level has at most 2,000 · The room grew to 100 × 40",
    );
}

#[test]
fn a_duplicate_lands_beside_the_selection_as_one_undo_step() {
    let mut app = with_selection([1, 1], [2, 2]);
    let before = level(&app).clone();
    app.click("Duplicate selection");
    assert_eq!(level(&app).layout.room.rows().last().unwrap(), "..#.#..");
    assert_eq!(level(&app).layout.get(Cell::new(3, 1)), Some(&teacher()));
    assert_eq!(level(&app).layout.get(Cell::new(3, 2)), Some(&door()));
    app.keys("Ctrl+Z");
    assert_eq!(level(&app), &before);
}

#[test]
fn a_pasted_piece_is_flipped_and_rotated_with_its_things() {
    let mut app = with_selection([1, 1], [2, 2]);
    app.frame([Event::Copy]);
    paste_at(&mut app, [3, 0]);
    app.keys("X Z");
    assert_eq!(level(&app).layout.get(Cell::new(4, 1)), Some(&teacher()));
    assert_eq!(level(&app).layout.get(Cell::new(3, 1)), Some(&door()));
}

#[test]
fn a_selection_at_the_edge_stays_in_the_room_as_it_rotates() {
    let mut app = with_selection([0, 2], [2, 2]);
    app.keys("Right Right Z");
    assert_eq!(level(&app).layout.get(Cell::new(3, 1)), Some(&door()));
    assert_eq!(level(&app).layout.room.rows().last().unwrap(), "...#...");
}

#[test]
fn rotating_a_selection_of_everything_rotates_the_floor() {
    let mut app = Driver::with_fields(WARD);
    app.keys("Ctrl+A Z");
    assert_eq!(
        things(&app),
        [(1, 0, Thing::Start), (0, 1, door()), (1, 1, teacher()), (1, 6, Thing::Exit)]
    );
}

#[test]
fn the_thing_in_the_inspector_is_cut_and_pasted_with_no_selection() {
    let mut app = Driver::with_fields(WARD);
    app.keys("T");
    drag(&mut app, &[[1, 1]]);
    app.frame([Event::Cut]);
    paste_at(&mut app, [4, 0]);
    assert_eq!(
        things(&app),
        [(4, 0, teacher()), (0, 1, Thing::Start), (6, 1, Thing::Exit), (1, 2, door())]
    );
}

#[test]
fn a_paste_from_another_game_brings_its_cells_and_says_what_it_does_not() {
    let mut app = Driver::with_fields(WARD);
    let before = things(&app);
    app.clipboard = "#*\n\n(version: 1, game: \"other\", things: [(1, 0, \"start\", {})])".into();
    paste_at(&mut app, [3, 0]);
    assert_eq!(level(&app).layout.room.rows().next().unwrap(), "...#...");
    assert_eq!(things(&app), before);
    app.assert_shows("Only the cells were pasted, as their things belong to “other”");
}

#[test]
fn a_thing_that_was_edited_off_its_cells_is_not_pasted() {
    let mut first = with_selection([1, 1], [2, 1]);
    first.frame([Event::Copy]);
    first.clipboard = first.clipboard.replace("(0, 0,", "(2147483647, 0,");
    paste_at(&mut first, [3, 0]);
    assert_eq!(things(&first).len(), 4);
    first.assert_shows("their things cannot be read: (2147483647, 0) is none of the cells");
}

#[test]
fn filling_pockets_names_the_things_that_find_no_cell() {
    let mut app = Driver::with_fields(
        r#"game: "quarantine", room: ["...#.."], things: [(4, 0, Kit), (5, 0, Exit)]"#,
    );
    app.command("Connect by filling pockets");
    assert_eq!(things(&app), [(2, 0, Thing::Kit)]);
    app.assert_shows("Replaced: exit at (2, 0)");
}
