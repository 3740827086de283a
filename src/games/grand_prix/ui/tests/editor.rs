//! Tests of the track editor.

use egui::{Event, Modifiers, Shape, vec2};

use super::{handle, level, open_circle};
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    formats::LevelFormat,
    games::grand_prix::rules::{
        GrandPrix, RuleSet,
        test_support::{assert_in, tangle},
    },
};

/// Returns the time of the ideal lap, if one is shown and it is up to date.
fn ideal_time(app: &Driver) -> Option<String> {
    let time = app.shapes().find_map(|shape| match shape {
        Shape::Text(text) => text.galley.text().strip_prefix("Ideal lap ").map(String::from),
        _ => None,
    })?;
    (!time.ends_with('…')).then_some(time)
}

/// Clicks the track half way from the third knot to the fourth.
fn click_between_knots(app: &mut Driver) {
    let between = handle(app, 3).lerp(handle(app, 4), 0.5);
    app.gesture(&[between], LEFT, Modifiers::NONE);
}

#[test]
fn the_ideal_lap_follows_a_point_while_it_is_dragged() {
    let mut app = open_circle(1);
    app.await_that(|app| ideal_time(app).is_some());
    let before = ideal_time(&app);
    let start = handle(&app, 1);
    app.frame([Event::PointerMoved(start), Driver::button(start, LEFT, true, Modifiers::NONE)]);
    app.frame([Event::PointerMoved(start + vec2(150.0, 0.0))]);
    app.await_that(|app| ideal_time(app).is_some() && ideal_time(app) != before);
}

#[test]
fn dragging_a_point_across_the_track_is_an_error_until_it_is_undone() {
    let mut app = open_circle(1);
    let beyond_far_side = handle(&app, 7) - vec2(120.0, 0.0);
    app.gesture(&[handle(&app, 1), beyond_far_side], LEFT, Modifiers::NONE);
    app.await_text("The track crosses itself");
    app.keys("Ctrl+Z");
    app.await_text("Ready to play");
}

#[test]
fn clicking_the_track_adds_a_point_and_leaves_the_lines_in_place() {
    let mut app = open_circle(1);
    assert_eq!(level(&app).marks[1], 4.0);
    click_between_knots(&mut app);
    assert_eq!(level(&app).knots.len(), 13);
    assert_eq!(level(&app).marks[1], 5.0);
}

#[test]
fn a_bracket_narrows_the_point_that_was_just_added() {
    let mut app = open_circle(1);
    click_between_knots(&mut app);
    app.keys("OpenBracket");
    assert_eq!(level(&app).knots[3].width, 29.0);
}

#[test]
fn a_right_click_removes_a_point() {
    let mut app = open_circle(1);
    app.gesture(&[handle(&app, 10)], RIGHT, Modifiers::NONE);
    assert_eq!(level(&app).knots.len(), 11);
}

#[test]
fn the_start_line_is_dragged_by_its_label() {
    let mut app = open_circle(1);
    app.gesture(&[app.rect("Start line").center(), handle(&app, 12)], LEFT, Modifiers::NONE);
    let start = level(&app).marks[0];
    assert!((start - 11.0).abs() < 0.1, "the start is at {start}");
    assert_eq!(level(&app).knots.len(), 12);
}

#[test]
fn an_old_track_can_be_given_the_modern_rules() {
    let mut app = open_circle(1);
    app.click("Modern rules");
    assert_eq!(level(&app).rules, RuleSet::Modern);
}

#[test]
fn the_panel_shows_the_medal_times() {
    open_circle(3).await_text("Bronze 0:");
}

/// Opens a tangled track of 30,000 points within a square of `side` metres.
fn open_tangle(side: f32) -> Driver {
    let mut app = Driver::start();
    std::fs::write(app.path("tangle.ron"), GrandPrix::write_level(&tangle(side))).unwrap();
    app.drop_file("tangle.ron");
    app.await_text("30,000 points");
    app
}

#[test]
fn a_wide_tangle_has_only_as_many_handles_as_the_canvas_has_room_for() {
    let app = open_tangle(2000.0);
    let handles = app.shapes().filter(|shape| matches!(shape, Shape::Circle(_))).count();
    assert_in(handles, 20..300, "handles");
}

#[test]
fn a_tight_tangle_is_not_painted_over_thousands_of_times() {
    let app = open_tangle(1.8);
    let vertices = app.shapes().map(|shape| match shape {
        Shape::Mesh(mesh) => mesh.vertices.len(),
        _ => 0,
    });
    assert_in(vertices.sum::<usize>(), 100..2000, "vertices");
}

#[test]
fn the_chart_of_speeds_says_when_it_has_none() {
    open_tangle(300.0).assert_shows("No speeds to show yet");
}
