//! Tests of selecting points, and of cutting, pasting, duplicating, flipping and turning them.

use egui::{Event, Modifiers, vec2};

use super::{handle, level, open, open_circle, open_in};
use crate::{
    app::tests::driver::{Driver, LEFT},
    games::grand_prix::rules::{
        Level,
        test_support::{assert_in, bridged_eight},
    },
};

fn click_handle(app: &mut Driver, number: usize, modifiers: Modifiers) {
    app.gesture(&[handle(app, number)], LEFT, modifiers);
}

/// Opens the circle, with its points 2 to 4 selected.
fn with_three_selected() -> Driver {
    let mut app = open_circle(1);
    click_handle(&mut app, 2, Modifiers::NONE);
    click_handle(&mut app, 4, Modifiers::SHIFT);
    app
}

/// Nudges the selection, and returns the numbers of the points that moved.
fn selected(app: &mut Driver) -> Vec<usize> {
    let before = level(app).knots;
    app.keys("Right");
    let after = level(app).knots;
    (1..=before.len()).filter(|number| before[number - 1] != after[number - 1]).collect()
}

/// Pastes what was copied last, with the pointer outside the window.
fn paste(app: &mut Driver) {
    app.frame([Event::PointerGone]);
    app.frames(1);
    app.frame([Event::Paste(app.clipboard.clone())]);
    app.frames(1);
}

#[test]
fn nothing_is_selected_at_first() {
    assert_eq!(selected(&mut open_circle(1)), [0; 0]);
}

#[test]
fn a_shift_click_selects_the_run_up_to_it() {
    assert_eq!(selected(&mut with_three_selected()), [2, 3, 4]);
}

#[test]
fn a_ctrl_click_adds_or_drops_one_point() {
    let mut app = with_three_selected();
    click_handle(&mut app, 3, Modifiers::COMMAND);
    click_handle(&mut app, 9, Modifiers::COMMAND);
    assert_eq!(selected(&mut app), [2, 4, 9]);
}

#[test]
fn a_shift_drag_selects_the_points_in_its_box() {
    let mut app = open_circle(1);
    let corners = [handle(&app, 3) + vec2(20.0, -20.0), handle(&app, 5) + vec2(-20.0, 50.0)];
    app.gesture(&corners, LEFT, Modifiers::SHIFT);
    assert_eq!(selected(&mut app), [3, 4, 5]);
}

#[test]
fn the_keys_select_a_run() {
    let mut app = open_circle(1);
    app.keys("PageDown Shift+Left Shift+Left");
    assert_eq!(selected(&mut app), [1, 11, 12]);
}

#[test]
fn escape_deselects() {
    let mut app = with_three_selected();
    app.keys("Escape");
    assert_eq!(selected(&mut app), [0; 0]);
}

#[test]
fn a_click_on_the_grass_deselects() {
    let mut app = with_three_selected();
    app.gesture(&[handle(&app, 1).lerp(handle(&app, 7), 0.5)], LEFT, Modifiers::NONE);
    assert_eq!(selected(&mut app), [0; 0]);
}

#[test]
fn dragging_a_selected_point_moves_them_all() {
    let mut app = with_three_selected();
    let before = handle(&app, 2);
    app.gesture(&[handle(&app, 3), handle(&app, 3) + vec2(15.0, 0.0)], LEFT, Modifiers::NONE);
    assert_in(handle(&app, 2).x - before.x, 14.0..16.0, "points moved");
}

#[test]
fn a_bracket_narrows_every_selected_point() {
    let mut app = with_three_selected();
    app.keys("OpenBracket");
    let widths: Vec<f32> = level(&app).knots[..5].iter().map(|knot| knot.width).collect();
    assert_eq!(widths, [30.0, 29.0, 29.0, 29.0, 30.0]);
}

#[test]
fn points_that_are_cut_and_pasted_come_back_with_their_widths() {
    let mut app = with_three_selected();
    app.keys("OpenBracket");
    let before = level(&app).knots;
    app.frame([Event::Cut]);
    assert_eq!(level(&app).knots.len(), 9);
    paste(&mut app);
    assert_eq!(level(&app).knots, before);
}

#[test]
fn a_paste_lands_at_the_pointer() {
    let mut app = with_three_selected();
    app.frame([Event::Copy]);
    let pointer = handle(&app, 7) - vec2(100.0, 0.0);
    app.frame([Event::PointerMoved(pointer)]);
    app.frames(1);
    app.frame([Event::Paste(app.clipboard.clone())]);
    app.frames(1);
    let middle = selected(&mut app)[1];
    assert_in(handle(&app, middle).distance(pointer), ..50.0, "points from the pointer");
}

#[test]
fn points_are_pasted_into_another_tab() {
    let mut app = with_three_selected();
    app.frame([Event::Copy]);
    open_in(&mut app, &bridged_eight());
    paste(&mut app);
    assert_eq!(level(&app).knots.iter().filter(|knot| knot.width == 30.0).count(), 3);
}

#[test]
fn a_whole_track_replaces_the_one_that_it_is_pasted_into() {
    let mut app = open(&bridged_eight());
    app.keys("Ctrl+A");
    app.frame([Event::Copy]);
    app.keys("Ctrl+N");
    paste(&mut app);
    let Level { knots, marks, bridges, .. } = level(&app);
    let original = bridged_eight();
    assert_eq!((knots, marks, bridges), (original.knots, original.marks, original.bridges));
}

#[test]
fn pasting_other_text_says_so_and_changes_nothing() {
    let mut app = open_circle(1);
    let before = level(&app);
    app.frame([Event::Paste("dear diary".into())]);
    app.frames(1);
    app.assert_shows("The clipboard holds no track points");
    assert_eq!(level(&app), before);
}

#[test]
fn cutting_every_point_is_refused() {
    let mut app = open_circle(1);
    app.keys("Ctrl+A");
    app.frame([Event::Cut]);
    app.frames(1);
    app.assert_shows("a track needs at least 3 points");
    assert_eq!(level(&app).knots.len(), 12);
}

#[test]
fn a_duplicate_follows_its_original_and_is_selected() {
    let mut app = with_three_selected();
    app.command("duplicate selection");
    assert_eq!(level(&app).marks, [0.0, 7.0, 11.0]);
    assert_eq!(selected(&mut app), [5, 6, 7]);
}

#[test]
fn undoing_a_duplicate_leaves_no_other_points_selected() {
    let mut app = with_three_selected();
    app.command("duplicate selection");
    app.keys("Ctrl+Z");
    assert_eq!(selected(&mut app), [0; 0]);
}

#[test]
fn a_flip_changes_only_the_selected_points() {
    let mut app = with_three_selected();
    let before = level(&app).knots;
    app.keys("Y");
    let after = level(&app).knots;
    assert_ne!(after[1..4], before[1..4]);
    assert_eq!(after[4..], before[4..]);
}

#[test]
fn the_whole_track_turns_when_nothing_is_selected_in_one_undo_step() {
    let mut app = open(&bridged_eight());
    app.keys("Z");
    assert_eq!(<[f32; 2]>::from(level(&app).knots[0].at), [350.0, -50.0]);
    app.keys("Ctrl+Z");
    assert_eq!(level(&app), bridged_eight());
}
