//! The script's four views, and their keeping in step.

use egui::{Modifiers, Pos2, Shape, vec2};

use super::driver::small_level;
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::exorcism::rules::Level,
    grid::{Room, Size},
    ui::style::theme::colours,
};

/// Returns the middle of a step's cell on a lane of a timeline that is short enough to show whole.
fn step_on(app: &Driver, lane: &str, step: usize) -> Pos2 {
    let x = app.rect("Ghost timeline").min.x + 28.0 * (step as f32 + 0.5);
    Pos2::new(x, app.rect(lane).center().y)
}

/// Clicks a step of the ghost's timeline.
fn click_step(app: &mut Driver, step: usize) {
    app.gesture(&[step_on(app, "Ghost timeline", step)], LEFT, Modifiers::NONE);
}

/// Returns whether the solid ghost is drawn on a cell. Its mesh is a fan from its middle.
fn ghost_is_at(app: &Driver, cell: (i32, i32)) -> bool {
    let colour = colours(&app.harness.ctx).ghost;
    app.shapes().any(|shape| {
        matches!(shape, Shape::Mesh(mesh) if mesh.vertices.first().is_some_and(|first| first.color == colour && first.pos.distance(app.at(cell)) < 1.0))
    })
}

#[test]
fn typing_fires_no_shortcut_and_is_undone_by_the_level_s_undo() {
    let mut app = Driver::with_script("");
    app.click("Ghost script");
    app.type_text("left; fire # xyz");
    app.type_text(" bpcf");
    assert_eq!((app.script(), app.history().step_count()), ("left; fire # xyz bpcf", 1));
    app.assert_shows("Drag to paint walls");
    app.keys("Ctrl+Z");
    assert_eq!(app.script(), "");
    app.keys("Ctrl+Y");
    assert_eq!(app.script(), "left; fire # xyz bpcf");
}

#[test]
fn an_error_is_underlined_and_its_problem_selects_the_word() {
    let mut app = Driver::with_script("# año\ndown, rigth 2");
    let field = app.rect("Ghost script");
    let error = egui::epaint::ColorMode::Solid(colours(&app.harness.ctx).error);
    let is_underlined = |app: &Driver| {
        app.shapes().any(|shape| matches!(shape, Shape::Path(path) if path.stroke.color == error && field.contains(path.points[0])))
    };
    assert!(is_underlined(&app));
    app.click_containing("did you mean `right`?");
    app.type_text("right");
    assert_eq!(app.script(), "# año\ndown, right 2");
    assert!(!is_underlined(&app));
}

#[test]
fn a_move_into_a_wall_is_marked_in_text_room_and_timeline_and_is_legal() {
    let marked = |app: &Driver| {
        let warning = colours(&app.harness.ctx).warning;
        ["Ghost script", "Room", "Ghost timeline"].map(|view| {
            app.shapes().any(|shape| match shape {
                Shape::Circle(dot) => dot.fill == warning && app.rect(view).contains(dot.center),
                Shape::LineSegment { points, stroke } => {
                    stroke.color == warning && app.rect(view).contains(points[0])
                }
                _ => false,
            })
        })
    };
    let mut app = Driver::with_script("right 2");
    assert_eq!(marked(&app), [false; 3]);
    app.drag(&[(4, 1)]);
    assert_eq!(marked(&app), [true; 3]);
    app.await_text("Connected and ready to play");
}

#[test]
fn caret_timeline_and_ghost_follow_one_another() {
    let mut app = Driver::with_script("right 3\ndown 2\nfire");
    app.keys("Ctrl+E Up");
    app.assert_shows("Step 5 of 24");
    assert!(ghost_is_at(&app, (5, 3)));

    click_step(&mut app, 2);
    assert!(ghost_is_at(&app, (4, 1)));
    app.keys("Ctrl+E");
    app.type_text(" #here");
    assert_eq!(app.script(), "right 3 #here\ndown 2\nfire");

    app.keys("Escape D");
    app.right_drag(&[(5, 2)]);
    app.assert_shows("Step 4 of 24");
    app.click("Play or pause");
    app.wait(2.6);
    app.click("Play or pause");
    app.assert_shows("Step 15 of 24");
    assert!(ghost_is_at(&app, (5, 1)), "it is on its way back");
}

#[test]
fn drawing_routes_round_walls_and_adds_shots_and_waits() {
    let mut app = Driver::with_script("wait // first\n");
    app.drag(&[(4, 1), (4, 2)]);
    app.click("Draw path");
    app.drag_with(&[(5, 1)], LEFT, Modifiers::SHIFT);
    assert_eq!(app.script(), "wait // first\ndown 2\nright 3\nup 2\nfire\n");
    app.drag_with(&[(5, 1), (7, 1), (8, 1), (7, 1), (7, 2)], LEFT, Modifiers::COMMAND);
    assert!(app.script().ends_with("fire\nright 2\ndown\nwait\n"), "{}", app.script());
    app.drag(&[(0, 5)]);
    assert!(app.shows("The ghost has no way to (0, 5)"));
    assert_eq!(app.history().step_count(), 3);
}

#[test]
fn the_timeline_inserts_recounts_reorders_and_deletes() {
    let mut app = Driver::with_script("# plan\nright 2;  fire // bang\ndown");
    click_step(&mut app, 2);
    app.click("Insert wait");
    assert_eq!(app.script(), "# plan\nright 2;  wait;  fire // bang\ndown");
    app.click("Count");
    app.type_text("3");
    app.keys("Enter");
    assert_eq!(app.script(), "# plan\nright 2;  wait 3;  fire // bang\ndown");
    let from = step_on(&app, "Words", 1);
    app.gesture(&[from, from + vec2(20.0, 0.0), step_on(&app, "Words", 6)], LEFT, Modifiers::NONE);
    assert_eq!(app.script(), "# plan\nwait 3;  fire;  right 2 // bang\ndown");
    app.click("Move word later");
    click_step(&mut app, 1);
    app.keys("Delete");
    assert_eq!(
        (app.script(), app.history().step_count()),
        ("# plan\nfire;  down // bang\nright 2", 5)
    );
}

#[test]
fn recording_appends_the_keys_as_one_step() {
    let mut app = Driver::with_script("right # start\n");
    app.click("Record");
    app.keys("Right Down Down Left Backspace Space Period Escape");
    assert_eq!(
        (app.script(), app.history().step_count()),
        ("right 2 # start\ndown 2\nfire\nwait\n", 1)
    );
    app.keys("Down");
    assert_eq!(app.history().step_count(), 1, "the keys are the editor's again");
}

#[test]
fn the_path_stays_a_line_when_cells_are_smaller_than_a_pixel() {
    let room = Room::walled(Size::new(1024, 1024));
    let app = Driver::with_level(&Level { room, ..small_level("right 500, down 400") }, 1.0);
    let leg = [app.at((502, 1)), app.at((502, 401))];
    let width = app.shapes().find_map(|shape| match shape {
        Shape::LineSegment { points, stroke } if *points == leg => Some(stroke.width),
        _ => None,
    });
    assert!(width >= Some(1.0), "{width:?}");
}

#[test]
fn no_view_takes_the_script_past_its_limit() {
    let mut app = Driver::with_script("wait 100000");
    app.keys("Alt+F");
    app.assert_shows("past the limit of 100,000");
    assert_eq!(app.history().step_count(), 0);
}

#[test]
fn the_bar_of_the_whole_cycle_reaches_the_end_of_the_longest_script() {
    let mut app = Driver::with_script("wait 100000");
    let end = app.rect("Whole cycle").right_center() - vec2(0.5, 0.0);
    app.gesture(&[end], LEFT, Modifiers::NONE);
    app.assert_shows("Step 200,011 of 200,012");
}
