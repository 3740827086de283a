//! Placing, selecting and scripting guards.

use egui::Shape;

use super::driver::{At, small_level};
use crate::{
    app::tests::driver::Driver,
    games::exorcism::{
        rules::{GhostNumber, Guard, Level},
        ui::drawing::GhostStyle,
    },
    grid::{Direction, Pose},
};

/// Starts on a level with a guard for each script, at (4, 3), (4, 4) and so on, facing right.
fn with_guards(scripts: &[&str]) -> Driver {
    let guard = |(&script, y): (&&str, i32)| Guard {
        pose: Pose::new(4, y, Direction::Right),
        script: script.into(),
    };
    let guards = scripts.iter().zip(3..).map(guard).collect();
    Driver::with_level(&Level { guards, ..small_level("right") }, 1.0)
}

/// Returns the first ghost's script, and then the guards'.
fn scripts(app: &Driver) -> Vec<&str> {
    app.level().scripts().map(|(_, text)| &**text).collect()
}

/// Returns the opacity of the line between two cells, if one is drawn.
fn line_opacity(app: &Driver, from: At, to: At) -> Option<u8> {
    app.shapes().find_map(|shape| match shape {
        Shape::LineSegment { points, stroke } if *points == [app.at(from), app.at(to)] => {
            Some(stroke.color.a())
        }
        _ => None,
    })
}

#[test]
fn a_new_guard_is_aimed_by_the_drag_and_selected() {
    let mut app = Driver::with_script("right");
    assert!(!app.shows("Selected ghost"), "a level without guards has no list");
    app.click("Guard");
    app.drag(&[(5, 4), (5, 3)]);
    app.keys("Alt+F");
    assert_eq!(app.level().guards[0].pose, Pose::new(5, 4, Direction::Up));
    assert_eq!(scripts(&app), ["right", "fire\n"]);
}

#[test]
fn a_guard_past_the_limit_is_refused_by_its_number() {
    let guard = Guard { pose: Pose::new(4, 3, Direction::Up), script: "".into() };
    let mut app = Driver::with_level(&Level { guards: vec![guard; 32], ..small_level("") }, 1.0);
    app.keys("Shift+G");
    app.drag(&[(6, 5)]);
    app.assert_shows("at most 32 guards");
    assert_eq!(app.history().step_count(), 0);
}

#[test]
fn a_click_selects_a_guard_and_the_next_turns_it() {
    let mut app = with_guards(&["wait 3"]);
    app.keys("Shift+G");
    app.drag(&[(4, 3)]);
    app.assert_shows("3 actions");
    assert_eq!(app.history().step_count(), 0);
    app.drag(&[(4, 3)]);
    assert_eq!(app.level().guards[0].pose.facing, Direction::Down);
}

#[test]
fn a_guard_is_moved_by_a_drag_and_deleted_by_the_right_button_or_from_the_list() {
    let mut app = with_guards(&["wait", "fire"]);
    app.keys("Shift+G");
    app.drag(&[(4, 3), (6, 2)]);
    assert_eq!(app.level().guards[0].pose, Pose::new(6, 2, Direction::Right));
    app.click("Delete guard 1");
    assert_eq!(scripts(&app), ["right", "fire"]);
    app.right_drag(&[(4, 4)]);
    assert_eq!(scripts(&app), ["right"]);
}

#[test]
fn all_four_views_edit_the_selected_guard() {
    let mut app = with_guards(&["wait", ""]);
    app.click("Selected ghost");
    app.click("Guard 2");
    app.click("Ghost script");
    app.type_text("fire");
    app.keys("Escape D");
    app.drag(&[(6, 4)]);
    app.click("Insert wait");
    app.keys("F9 Down Escape");
    assert_eq!(scripts(&app), ["right", "wait", "fire\nright 2\nwait\ndown"]);
}

#[test]
fn the_keys_go_round_the_ghosts_and_the_playhead_spans_the_selected_cycle() {
    let mut app = with_guards(&["wait 2", "wait 3"]);
    for (key, period) in [("J", 16), ("J", 18), ("J", 14), ("Shift+J", 18)] {
        app.keys(key);
        app.assert_shows(&format!("Step 0 of {period}"));
    }
}

#[test]
fn a_click_with_the_path_tool_selects_another_ghost() {
    let mut app = with_guards(&[""]);
    app.keys("D");
    app.drag(&[(4, 3)]);
    app.drag(&[(6, 3)]);
    assert_eq!(scripts(&app), ["right", "right 2\n"]);
}

#[test]
fn a_guard_s_path_is_rerouted_like_the_first_ghost_s() {
    let mut app = with_guards(&["right 4"]);
    app.keys("J D");
    app.drag(&[(6, 3), (6, 4)]);
    assert_eq!(scripts(&app), ["right", "down\nright 4\nup"]);
}

#[test]
fn undo_selects_the_ghost_that_it_changes_or_brings_back() {
    let mut app = with_guards(&["wait 2", "wait 3"]);
    app.keys("J Alt+F J Ctrl+Z");
    app.assert_shows("2 actions");
    app.keys("J");
    app.click("Delete guard 2");
    app.assert_shows("1 action,");
    app.keys("Ctrl+Z");
    app.assert_shows("3 actions");
}

#[test]
fn the_selection_keeps_to_its_guard_when_another_is_deleted_or_the_level_flipped() {
    let mut app = with_guards(&["wait 2", "wait 3"]);
    app.keys("Shift+J Shift+G");
    app.right_drag(&[(4, 3)]);
    app.keys("B X");
    app.assert_shows("3 actions");
}

#[test]
fn selecting_another_ghost_ends_a_recording() {
    let mut app = with_guards(&["wait"]);
    app.keys("F9 Down J Down");
    assert_eq!(scripts(&app), ["right\ndown", "wait"]);
}

#[test]
fn an_error_in_a_guard_s_script_is_a_problem_that_selects_its_word() {
    let mut app = with_guards(&["wait", "down, rigth 2"]);
    app.click_containing("Guard 2's script, line 1, column 7");
    app.type_text("right");
    assert_eq!(scripts(&app), ["right", "wait", "down, right 2"]);
}

#[test]
fn every_path_is_drawn_and_the_selected_one_most_strongly() {
    let mut app = with_guards(&["right 3"]);
    let opacities = |app: &Driver| {
        [line_opacity(app, (2, 1), (3, 1)).unwrap(), line_opacity(app, (4, 3), (7, 3)).unwrap()]
    };
    let [strong, faint] = opacities(&app);
    assert!(strong > faint, "{strong} is not above {faint}");
    app.keys("J");
    assert_eq!(opacities(&app), [faint, strong]);
}

#[test]
fn a_guard_is_shown_at_the_playhead_of_another_ghost() {
    let mut app = with_guards(&["right 3"]);
    app.keys("PageDown PageDown");
    app.wait(0.3);
    let style =
        GhostStyle { number: GhostNumber::Guard(1), is_special: false, is_winding_up: false };
    let colour = style.colour();
    let body = app.shapes().find_map(|shape| match shape {
        Shape::Mesh(mesh) => mesh.vertices.first().filter(|middle| middle.color == colour),
        _ => None,
    });
    let off_by = body.unwrap().pos.distance(app.at((6, 3)));
    assert!(off_by < 1.0, "it is {off_by} points away");
}
