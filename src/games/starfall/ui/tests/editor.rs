//! Tests of laying out waves, drawing them, previewing them and playing from one.

use egui::{Modifiers, Pos2, vec2};

use super::{MOTHS_AND_BOSS, level, seconds, time_axis};
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::starfall::{rules::Backdrop, ui::game_ui::StarfallUi},
    grid::Cell,
};

fn drag(app: &mut Driver, points: &[Pos2]) {
    app.gesture(points, LEFT, Modifiers::NONE);
}

/// Adds a second wave, then fills three more of its slots and empties one, which leaves eight.
fn with_new_wave() -> Driver {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.click("Add a wave");
    let slots = ["Slot 3, 1", "Slot 1, 1"].map(|name| app.rect(name).center());
    drag(&mut app, &slots);
    app.click("Slot 5, 3 taken");
    app
}

/// Drags that new wave along the timeline, to after the boss.
fn with_new_wave_last() -> Driver {
    let mut app = with_new_wave();
    let block = app.rect("Wave 2: 8 moths").center();
    let distance = time_axis(&app).width() * 0.4;
    drag(&mut app, &[block, block + vec2(distance, 0.0)]);
    app
}

#[test]
fn a_new_wave_is_put_off_if_another_has_its_time() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.click("Add a wave");
    assert_eq!(level(&app).waves[1].launch_step, 180);
}

#[test]
fn slots_are_filled_in_the_order_of_a_drag_and_emptied_by_a_click() {
    let app = with_new_wave();
    let slots = &level(&app).waves[1].slots;
    assert_eq!(slots.len(), 8);
    assert_eq!(slots[7], Cell::new(0, 0));
}

#[test]
fn a_drag_draws_the_path_and_an_arrow_moves_its_last_point() {
    let mut app = with_new_wave();
    app.click("Draw the path");
    let sky = app.rect("Sky");
    let shares = [vec2(0.9, 0.1), vec2(0.7, 0.4), vec2(0.3, 0.5)];
    drag(&mut app, &shares.map(|share| sky.lerp_inside(share)));
    app.keys("Left");
    let expected = [Cell::new(288, 36), Cell::new(224, 144), Cell::new(91, 180)];
    assert_eq!(level(&app).waves[1].path, expected);
}

#[test]
fn a_wave_that_is_dragged_past_another_follows_it() {
    assert_eq!(seconds(&with_new_wave_last()), [0, 9, 15]);
}

#[test]
fn the_preview_shows_a_wave_only_after_its_launch() {
    let mut app = with_new_wave_last();
    let axis = time_axis(&app);
    let mut shapes_at = |share: f32| {
        drag(&mut app, &[axis.lerp_inside(vec2(share, 0.05))]);
        app.shapes().count()
    };
    let after = shapes_at(0.7);
    let before = shapes_at(0.45);
    assert!(after > before + 50, "{before} shapes before the launch, and {after} after");
}

#[test]
fn a_point_is_added_to_the_difficulty_curve_and_dragged() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    let chart = app.rect("Difficulty curve");
    drag(&mut app, &[chart.lerp_inside(vec2(0.5, 0.5)), chart.lerp_inside(vec2(0.5, 0.85))]);
    assert_eq!(level(&app).difficulty.points.len(), 4);
    app.assert_shows("The game gets easier after 10,000 points");
}

#[test]
fn a_playtest_can_begin_at_the_selected_wave() {
    let mut app = with_new_wave_last();
    app.click("Play from this wave");
    app.wait(2.5);
    app.assert_shows("Wave 3/3");
    assert_eq!(app.timeline::<StarfallUi>().state().enemies.len(), 8);
}

#[test]
fn a_backdrop_is_chosen_from_a_list() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.click("Backdrop");
    app.click("Aurora");
    assert_eq!(level(&app).backdrop, Backdrop::Aurora);
}

#[test]
fn falling_stars_can_be_switched_on_for_an_old_level() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    assert!(!level(&app).has_falling_stars);
    app.click("Falling stars");
    assert!(level(&app).has_falling_stars);
}
