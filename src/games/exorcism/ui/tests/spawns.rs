//! The order of the spawns, and mirroring them.

use egui::{Event, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{At, small_level};
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::exorcism::rules::Level,
    grid::{Direction, Pose, Room, Size},
};

/// Starts with the spawn tool in hand, and with spawns whose x is 1, 2, 3 and so on, in rows of 8.
fn with_spawns(count: i32) -> Driver {
    let spawn = |index: i32| Pose::new(index % 8 + 1, index / 8 % 5 + 2, Direction::Up);
    let level = Level { spawns: (0..count).map(spawn).collect(), ..small_level("") };
    let mut app = Driver::with_level(&level, 1.0);
    app.keys("S");
    app
}

/// Returns the x of each spawn.
fn order(app: &Driver) -> Vec<i32> {
    app.level().spawns.iter().map(|spawn| spawn.at.x).collect()
}

fn drag_row(app: &mut Driver, from: &str, to: &str) {
    app.gesture(&[app.rect(from).center(), app.rect(to).center()], LEFT, Modifiers::NONE);
}

#[test]
fn the_list_shows_only_with_the_spawn_tool_or_among_more_properties() {
    let mut app = with_spawns(2);
    app.assert_shows("List of spawns");
    app.keys("B");
    assert!(!app.shows("List of spawns"));
    app.click("More properties");
    app.wait(0.5);
    app.assert_shows("List of spawns");
}

#[test]
fn each_drag_of_a_row_is_one_undo_step() {
    let mut app = with_spawns(4);
    drag_row(&mut app, "Number 1", "Number 3");
    assert_eq!(order(&app), [2, 3, 1, 4]);
    drag_row(&mut app, "Number 4", "Number 1");
    assert_eq!(order(&app), [4, 2, 3, 1]);
    app.keys("Ctrl+Z");
    assert_eq!(order(&app), [2, 3, 1, 4]);
}

#[test]
fn escape_cancels_the_drag_of_a_row() {
    let mut app = with_spawns(4);
    let (from, to) = (app.rect("Number 1").center(), app.rect("Number 3").center());
    app.frame([Event::PointerMoved(from)]);
    app.frame([Driver::button(from, LEFT, true, Modifiers::NONE)]);
    app.frame([Event::PointerMoved(to)]);
    app.keys("Escape");
    app.frame([Driver::button(to, LEFT, false, Modifiers::NONE)]);
    assert_eq!(order(&app), [1, 2, 3, 4]);
}

#[test]
fn the_keys_choose_a_row_and_move_it_as_one_undo_step() {
    let mut app = with_spawns(4);
    app.click("Number 1");
    app.keys("Down Shift+Down Shift+Down Shift+Down");
    assert_eq!((order(&app), app.history().step_count()), (vec![1, 3, 4, 2], 1));
    app.keys("Up Shift+Up");
    assert_eq!((order(&app), app.history().step_count()), (vec![1, 4, 3, 2], 2));
}

#[test]
fn thousands_of_spawns_lay_out_a_few_rows_and_a_drag_past_the_edge_scrolls() {
    let mut app = with_spawns(5000);
    let rows = app.harness.query_all_by_label_contains("Number ").count();
    assert!(rows < 10, "{rows} rows");
    let start = app.rect("Number 1").center();
    let below = app.rect("List of spawns").center_bottom() + vec2(0.0, 100.0);
    let mut points = vec![below; 20];
    points[0] = start;
    app.gesture(&points, LEFT, Modifiers::NONE);
    let moved_to = order(&app).windows(2).position(|pair| pair[1] != pair[0] % 8 + 1).unwrap();
    assert!(moved_to > 12, "it went to row {moved_to}");
}

/// Starts in an empty room of 9 × 9, with the spawn tool in hand and a symmetry chosen.
fn with_symmetry(name: &str) -> Driver {
    let level =
        Level { room: Room::walled(Size::new(9, 9)), spawns: Vec::new(), ..small_level("") };
    let mut app = Driver::with_level(&level, 1.0);
    app.keys("S");
    app.click("Symmetry");
    app.click(name);
    app
}

fn spawns(app: &Driver) -> Vec<(At, Direction)> {
    app.level().spawns.iter().map(|spawn| ((spawn.at.x, spawn.at.y), spawn.facing)).collect()
}

#[test]
fn a_spawn_is_placed_and_aimed_with_its_twins_in_one_step() {
    let mut app = with_symmetry("Four-fold rotation");
    app.drag(&[(2, 3), (3, 3)]);
    let expected = [
        ((2, 3), Direction::Right),
        ((5, 2), Direction::Down),
        ((6, 5), Direction::Left),
        ((3, 6), Direction::Up),
    ];
    assert_eq!((spawns(&app), app.history().step_count()), (expected.to_vec(), 1));
}

#[test]
fn twins_are_moved_turned_and_deleted_together() {
    let mut app = with_symmetry("Mirror in x");
    app.drag(&[(2, 3), (2, 2)]);
    app.drag(&[(6, 3), (7, 5)]);
    assert_eq!(spawns(&app), [((1, 5), Direction::Up), ((7, 5), Direction::Up)]);
    app.drag(&[(1, 5)]);
    assert_eq!(spawns(&app), [((1, 5), Direction::Right), ((7, 5), Direction::Left)]);
    app.keys("X");
    assert_eq!(spawns(&app), [((1, 5), Direction::Left), ((7, 5), Direction::Right)]);
    app.right_drag(&[(7, 5)]);
    assert_eq!(spawns(&app), []);
}

#[test]
fn twins_become_one_on_an_axis_and_part_as_they_leave_it() {
    let mut app = with_symmetry("Mirror in x");
    app.drag(&[(2, 3), (2, 2)]);
    app.drag(&[(2, 3), (4, 3)]);
    assert_eq!(spawns(&app), [((4, 3), Direction::Up)]);
    app.drag(&[(4, 3), (3, 3), (1, 3)]);
    assert_eq!(spawns(&app), [((1, 3), Direction::Up), ((7, 3), Direction::Up)]);
}

#[test]
fn no_twin_is_put_on_another_actor() {
    let mut app = with_symmetry("Mirror in x");
    app.drag(&[(6, 1), (6, 2)]);
    assert_eq!(spawns(&app), [((6, 1), Direction::Down)]);
}

#[test]
fn the_preview_shows_the_twins() {
    let mut app = with_symmetry("Mirror in x");
    let shapes_on_twin = |app: &Driver| {
        let cell =
            egui::Rect::from_center_size(app.at((6, 3)), vec2(1.0, 1.0) * app.view().cell_size);
        app.shapes()
            .filter(|shape| {
                cell.contains_rect(shape.visual_bounding_rect())
                    && shape.visual_bounding_rect().is_positive()
            })
            .count()
    };
    app.hover((2, 5));
    let without = shapes_on_twin(&app);
    app.hover((2, 3));
    let with = shapes_on_twin(&app);
    assert!(with > without, "{with} shapes, and {without} without the preview");
}
