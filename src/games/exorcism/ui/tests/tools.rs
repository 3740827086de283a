//! Each tool, and the operations on selections and whole levels.

use egui::{Event, Modifiers, vec2};

use super::driver::small_level;
use crate::{
    app::tests::driver::{Driver, LEFT},
    grid::{Direction, Pose, Size},
};

#[test]
fn the_pencil_paints_and_joins_with_shift_and_the_eraser_clears() {
    let mut app = Driver::with_script("");
    app.drag(&[(3, 3)]);
    app.drag_with(&[(6, 3)], LEFT, Modifiers::SHIFT);
    app.right_drag(&[(4, 3)]);
    app.click("Eraser");
    app.drag(&[(6, 3)]);
    assert_eq!(app.walls(), [(3, 3), (5, 3)]);
}

#[test]
fn a_line_runs_between_its_ends_as_wide_as_the_brush() {
    let mut app = Driver::with_script("");
    app.click("Line");
    app.keys("CloseBracket");
    app.drag(&[(6, 4), (2, 2), (6, 5)]);
    assert_eq!(app.walls(), [(6, 4), (7, 4), (6, 5), (7, 5), (6, 6), (7, 6)]);
}

#[test]
fn a_filled_rectangle_equals_a_hollow_one_that_is_filled_in() {
    let mut app = Driver::with_script("");
    app.click("Rectangle");
    app.drag(&[(3, 2), (6, 4)]);
    let filled = app.walls();
    app.keys("Ctrl+Z");
    app.click("Filled shapes");
    app.drag(&[(6, 4), (3, 2)]);
    assert_eq!((filled.len(), app.walls().len()), (12, 10));
    app.click("Fill");
    app.drag(&[(4, 3)]);
    assert_eq!(app.walls(), filled);
    app.right_drag(&[(3, 2)]);
    assert_eq!(app.walls(), []);
}

#[test]
fn an_ellipse_fits_between_its_corners() {
    let mut app = Driver::with_script("");
    app.click("Ellipse");
    app.click("Filled shapes");
    app.drag(&[(4, 1), (8, 5)]);
    assert_eq!(
        app.rows(),
        "########## #....###.# #...##.### #...#...## #...##.### #....###.# #........# ##########"
    );
}

#[test]
fn each_symmetry_paints_its_images() {
    let mut app = Driver::start();
    app.keys("Ctrl+N");
    for (name, walls) in [
        ("Mirror in x", &[(2, 1), (13, 1)][..]),
        ("Mirror in y", &[(2, 1), (2, 14)]),
        ("Mirror in both", &[(2, 1), (13, 1), (2, 14), (13, 14)]),
        ("Four-fold rotation", &[(2, 1), (14, 2), (1, 13), (13, 14)]),
    ] {
        app.click("Symmetry");
        app.click(name);
        app.drag(&[(2, 1)]);
        assert_eq!(app.walls(), walls);
        app.keys("Ctrl+Z");
    }
}

#[test]
fn a_spawn_is_placed_aimed_dragged_turned_and_deleted() {
    let mut app = Driver::with_script("fire");
    app.click("Spawn");
    app.drag(&[(5, 5), (5, 6)]);
    assert_eq!(app.level().spawns[1], Pose::new(5, 5, Direction::Down));
    app.drag(&[(5, 5), (9, 3)]);
    app.assert_shows("Spawn 2 is in a wall at (9, 3)");
    app.drag(&[(9, 3)]);
    app.right_drag(&[(1, 6)]);
    assert_eq!(app.level().spawns, [Pose::new(9, 3, Direction::Left)]);
    app.hover((9, 3));
    app.keys("Delete");
    app.assert_shows("There is no spawn");
}

#[test]
fn the_ghost_keeps_its_script_when_it_is_deleted_and_placed_again() {
    let mut app = Driver::with_script("fire");
    app.click("Ghost");
    app.right_drag(&[(2, 1)]);
    app.assert_shows("The ghost is not in the room");
    app.drag(&[(4, 4), (4, 3)]);
    assert_eq!((app.level().ghost, app.script()), (Some(Pose::new(4, 4, Direction::Up)), "fire"));
}

#[test]
fn a_selection_moves_over_itself_and_gives_back_what_it_passed_over() {
    let mut app = Driver::with_script("");
    app.drag(&[(3, 3), (4, 3)]);
    app.drag(&[(6, 3)]);
    app.click("Select");
    app.drag(&[(3, 3), (4, 4)]);
    app.drag(&[(3, 3), (4, 3)]);
    assert_eq!(app.walls(), [(4, 3), (5, 3), (6, 3)]);
    app.keys("Right Up");
    assert_eq!(app.walls(), [(5, 2), (6, 2)]);
    app.keys("Up");
    assert_eq!(app.walls(), [(5, 1), (6, 1), (6, 3)]);
    app.hold((5, 1), (2, 5));
    app.keys("Escape");
    assert_eq!((app.walls(), app.history().step_count()), (vec![(5, 1), (6, 1), (6, 3)], 6));
}

#[test]
fn a_selection_turns_with_its_actors_and_a_region_keeps_its_shape() {
    let mut app = Driver::with_script("right # go");
    app.drag(&[(3, 2), (3, 3), (4, 3)]);
    app.click("Select");
    app.drag(&[(2, 1), (4, 3)]);
    app.keys("X");
    assert_eq!(app.walls(), [(3, 2), (2, 3), (3, 3)]);
    assert_eq!(
        (app.level().ghost, app.script()),
        (Some(Pose::new(4, 1, Direction::Left)), "left # go")
    );
    app.keys("Z Escape");
    assert_eq!((app.walls(), app.script()), (vec![(2, 1), (2, 2), (3, 2)], "up # go"));

    app.keys("Ctrl+Z");
    app.click("Select region");
    app.drag(&[(3, 3)]);
    app.frame([Event::Cut]);
    assert_eq!((app.clipboard.as_str(), app.walls()), (" #\n##\n", vec![]));
}

#[test]
fn the_clipboard_is_text_between_tabs_and_from_outside() {
    let mut app = Driver::with_script("");
    app.drag(&[(3, 3)]);
    app.keys("R");
    app.drag(&[(3, 3), (4, 4)]);
    app.frame([Event::Copy]);
    assert_eq!(app.clipboard, "#.\n..\n");
    app.keys("Ctrl+N");
    app.hover((8, 8));
    app.frame([Event::Paste(app.clipboard.clone())]);
    assert_eq!(app.walls(), [(8, 8)]);

    app.frame([Event::Paste("dear diary".into())]);
    app.frames(1);
    app.assert_shows("The clipboard is not a room: 1:1: “d”");
    app.frame([Event::Paste(".".repeat(20))]);
    assert_eq!((app.level().room.size(), app.history().step_count()), (Size::new(20, 16), 2));
}

#[test]
fn the_whole_level_turns_with_its_facings_and_script() {
    let mut app = Driver::with_script("# go right\nRIGHT 2; abajo");
    app.click("Level");
    app.click_containing("Rotate level clockwise");
    assert_eq!(
        (app.level().room.size(), app.script()),
        (Size::new(8, 10), "# go right\nDOWN 2; izquierda")
    );
    assert_eq!(app.level().spawns, [Pose::new(1, 1, Direction::Down)]);
    app.keys("Y");
    assert_eq!(app.level().ghost, Some(Pose::new(6, 7, Direction::Up)));
}

#[test]
fn resizing_says_first_what_is_lost_and_one_undo_brings_it_back() {
    let mut app = Driver::with_script("fire");
    app.click("More properties");
    app.click("Size");
    app.type_text("2000");
    app.keys("Enter");
    app.assert_shows("from 1 to 1024");
    app.click("Width");
    app.keys("Ctrl+A");
    app.type_text("9");
    app.click("Anchor right");
    app.assert_shows("Removes spawn 1 and 6 free cells");
    app.click("Resize");
    assert_eq!((app.level().spawns.len(), app.level().ghost.unwrap().at.x), (0, 1));
    app.keys("Ctrl+Z");
    assert_eq!(app.level(), &small_level("fire"));
}

#[test]
fn dragging_an_edge_resizes_and_asks_before_it_cuts_an_actor() {
    let mut app = Driver::with_script("");
    let drag_left_edge = |app: &mut Driver, cells: f32| {
        let grip =
            app.view().screen_rect(app.level().room.size().area()).left_center() - vec2(5.0, 0.0);
        app.gesture(&[grip, grip + vec2(cells * app.view().cell_size, 0.0)], LEFT, Modifiers::NONE);
    };
    drag_left_edge(&mut app, -2.0);
    assert_eq!(
        (app.level().room.size(), app.level().spawns[0].at.x, app.walls()),
        (Size::new(12, 8), 3, vec![])
    );
    drag_left_edge(&mut app, 4.0);
    app.assert_shows("Removes spawn 1, the ghost and 24 free cells");
    app.keys("Escape");
    assert_eq!(app.history().step_count(), 1);
}
