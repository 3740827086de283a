//! Tests of editing a floor.

use egui::{Modifiers, PointerButton, vec2};

use super::{HALL, QuarantineUi};
use crate::{
    app::tests::driver::{Driver, LEFT, RIGHT},
    games::quarantine::rules::{Look, Role, Ruleset, Thing},
    grid::Cell,
};

/// Drags through some of the hall's cells, given by column and row, or clicks a single one.
pub(super) fn drag(app: &mut Driver, button: PointerButton, cells: &[[i32; 2]]) {
    let middle = app.rect("Room").center();
    let on_screen = |&[x, y]: &[i32; 2]| middle + vec2(x as f32 - 3.0, y as f32 - 1.0) * 64.0;
    let path: Vec<_> = cells.iter().map(on_screen).collect();
    app.gesture(&path, button, Modifiers::NONE);
}

/// Returns the thing in a cell of the level.
fn thing_at(app: &Driver, x: i32, y: i32) -> Option<&Thing> {
    app.session::<QuarantineUi>().history.level().layout.get(Cell::new(x, y))
}

#[test]
fn a_wall_across_the_floor_is_a_problem_until_it_has_a_door() {
    let mut app = Driver::with_fields(HALL);
    drag(&mut app, LEFT, &[[2, 0], [2, 2]]);
    app.assert_shows("Sound teacher at (3, 1) cannot be reached");
    app.assert_shows("1 must be rescued, but only 0");
    app.click("Door");
    drag(&mut app, LEFT, &[[2, 1]]);
    app.assert_shows("Ready to play");
}

#[test]
fn a_survivor_keeps_their_clue_when_moved_and_given_another_role() {
    let mut app = Driver::with_fields(HALL);
    app.click("Door");
    drag(&mut app, LEFT, &[[3, 1], [4, 0]]);
    app.click("Who");
    app.click("History teacher");
    assert_eq!(thing_at(&app, 4, 0), Some(&Thing::Survivor(Role::History, "It hums.".into())));
}

#[test]
fn a_removed_extinguisher_is_a_problem_and_undo_brings_it_back() {
    let mut app = Driver::with_fields(HALL);
    app.click("Door");
    drag(&mut app, RIGHT, &[[1, 1]]);
    app.assert_shows("No extinguisher can be reached");
    app.keys("Ctrl+Z");
    assert_eq!(thing_at(&app, 1, 1), Some(&Thing::Extinguisher));
}

#[test]
fn things_are_flipped_with_the_floor() {
    let mut app = Driver::with_fields(HALL);
    app.click("Door");
    drag(&mut app, LEFT, &[[2, 1]]);
    app.keys("X");
    assert_eq!(thing_at(&app, 5, 1), Some(&Thing::Extinguisher));
    assert_eq!(thing_at(&app, 4, 1), Some(&Thing::Door));
    assert_eq!(thing_at(&app, 2, 1), None);
}

#[test]
fn a_door_is_given_a_sign_in_the_panel() {
    let mut app = Driver::with_fields(HALL);
    app.click("Door");
    drag(&mut app, LEFT, &[[2, 1]]);
    app.click("Sign");
    app.type_text("Lab");
    assert_eq!(thing_at(&app, 2, 1), Some(&Thing::SignedDoor("Lab".into())));
    app.keys("Backspace Backspace Backspace");
    assert_eq!(thing_at(&app, 2, 1), Some(&Thing::Door));
}

#[test]
fn an_older_floor_can_be_given_a_blackout_and_undo_takes_it_away() {
    let mut app = Driver::with_fields(HALL);
    let rules = |app: &Driver| app.session::<QuarantineUi>().history.level().rules;
    app.click("Rules");
    app.click("Blackout");
    assert_eq!(rules(&app), Ruleset::Blackout);
    app.keys("Ctrl+Z");
    assert_eq!(rules(&app), Ruleset::Classic);
}

#[test]
fn a_floor_can_be_made_to_look_like_a_roof() {
    let mut app = Driver::with_fields(HALL);
    app.click("Look");
    app.click("Roof");
    assert_eq!(app.session::<QuarantineUi>().history.level().look, Look::Roof);
}
