//! Tests of selecting several waves, and of changing them together.

use egui::{Modifiers, vec2};

use super::{THREE_WAVES, click_wave, level, seconds, time_axis, with_last_two};
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::starfall::rules::{Gift, Kind},
};

/// Deletes the selected waves, and returns the times of the others in seconds.
fn unselected(app: &mut Driver) -> Vec<u32> {
    app.keys("Delete");
    seconds(app)
}

/// Drags the third wave by some seconds. The timeline is 30 seconds long.
fn drag_third(app: &mut Driver, seconds: f32) {
    let from = app.rect("Wave 3:").center();
    let to = from + vec2(time_axis(app).width() * seconds / 30.0, 0.0);
    app.gesture(&[from, to], LEFT, Modifiers::NONE);
}

#[test]
fn a_click_with_ctrl_adds_a_wave() {
    let mut app = with_last_two();
    app.assert_shows("2 waves");
    assert_eq!(unselected(&mut app), [0]);
}

#[test]
fn a_second_click_with_ctrl_takes_a_wave_out() {
    let mut app = with_last_two();
    click_wave(&mut app, 3, Modifiers::COMMAND);
    assert_eq!(unselected(&mut app), [0, 7]);
}

#[test]
fn a_click_with_shift_selects_the_waves_between() {
    let mut app = Driver::with_fields(THREE_WAVES);
    click_wave(&mut app, 3, Modifiers::SHIFT);
    assert_eq!(unselected(&mut app), [0; 0]);
}

#[test]
fn a_plain_click_on_one_of_several_selects_it_alone() {
    let mut app = with_last_two();
    click_wave(&mut app, 2, Modifiers::NONE);
    assert_eq!(unselected(&mut app), [0, 7]);
}

#[test]
fn the_keys_widen_the_selection_up_to_the_ends() {
    let mut app = Driver::with_fields(THREE_WAVES);
    app.keys("PageDown Alt+PageDown Alt+PageDown");
    assert_eq!(unselected(&mut app), [0]);
    app.keys("Ctrl+Z PageDown Alt+PageUp Alt+PageUp");
    assert_eq!(unselected(&mut app), [7]);
}

#[test]
fn escape_leaves_one_wave_selected() {
    let mut app = Driver::with_fields(THREE_WAVES);
    app.keys("Ctrl+A Escape");
    assert_eq!(unselected(&mut app), [2, 7]);
}

#[test]
fn dragged_waves_keep_their_spacing() {
    let mut app = with_last_two();
    drag_third(&mut app, 10.0);
    assert_eq!(seconds(&app), [0, 12, 17]);
}

#[test]
fn dragged_waves_stop_together_at_the_start() {
    let mut app = with_last_two();
    drag_third(&mut app, -6.0);
    assert_eq!(seconds(&app), [0, 0, 5]);
}

#[test]
fn a_new_kind_goes_to_every_selected_wave_and_changes_nothing_else() {
    let mut app = with_last_two();
    app.click("Kind");
    app.click("Asteroid");
    let waves: Vec<_> = level(&app).waves.iter().map(|wave| (wave.kind, wave.gift)).collect();
    assert_eq!(
        waves,
        [(Kind::Moth, None), (Kind::Asteroid, Some(Gift::Gun)), (Kind::Asteroid, None)]
    );
}

#[test]
fn undoing_a_duplicate_does_not_leave_other_waves_selected() {
    let mut app = Driver::with_fields(THREE_WAVES);
    app.keys("Alt+PageDown Shift+D Ctrl+Z");
    assert_eq!(unselected(&mut app).len(), 2);
}
