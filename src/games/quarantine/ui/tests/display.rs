//! Tests of what is shown over a floor in play: clues, signs, prompts, counts and darkness.

use std::fs;

use egui::Shape;

use super::{WARM_UP_SECONDS, state};
use crate::{
    app::tests::driver::Driver,
    engine::vector,
    games::quarantine::ui::darkness::shade_at,
    grid::Cell,
    picture::{people::WOOD, shaded},
    ui::shapes::to_color32,
};

/// Starts to play a corridor, one cell wide, with more fields. It has two survivors side by side,
/// and then two doors with a student behind the last.
fn playing(fields: &str) -> Driver {
    let mut app = Driver::start();
    let text = format!(
        r##"(version: 2, game: "quarantine", name: "A", quota: 3, {fields}
            room: ["....................", "#.##.###############", "#....###############"], things: [
            (0, 0, Exit), (1, 0, Start), (3, 0, Survivor(Sound, "It hums.")),
            (4, 0, Survivor(History, "It is old.")), (7, 0, SignedDoor("Sound studio")),
            (12, 0, Door), (16, 0, Survivor(Student, "")), (17, 0, Extinguisher)])"##
    );
    fs::write(app.path("a.ron"), text).unwrap();
    app.drop_file("a.ron");
    app.keys("F5 Enter");
    app.wait(WARM_UP_SECONDS);
    app
}

fn playing_in_the_dark() -> Driver {
    playing("rules: Blackout,")
}

#[test]
fn a_second_clue_waits_until_the_first_has_been_read() {
    let mut app = playing_in_the_dark();
    app.hold_key("Right", 0.8);
    app.assert_shows("Sound teacher: It hums. (1 more)");
    assert!(!app.shows("It is old."), "the second clue came too soon");
    app.wait(2.5);
    app.assert_shows("History teacher: It is old.");
    app.wait(2.5);
    assert!(!app.shows("It is old."), "the last clue stays for good");
}

#[test]
fn the_display_counts_the_people_who_are_still_on_the_floor() {
    let mut app = playing_in_the_dark();
    app.assert_shows("3 people on this floor");
    app.hold_key("Right", 0.8);
    app.assert_shows("1 person on this floor");
}

#[test]
fn a_sign_shows_once_its_door_is_known() {
    let mut app = playing_in_the_dark();
    app.assert_shows("Sound studio");
    assert!(!app.shows("Room 1"), "a door in an unopened room has its sign");
    app.hold_key("Right", 1.6);
    app.assert_shows("Room 1");
}

#[test]
fn a_prompt_names_the_key_that_shuts_a_door_until_it_is_shut() {
    let mut app = playing_in_the_dark();
    assert!(!app.shows("the door"), "there is a prompt with no door near");
    app.hold_key("Right", 1.9);
    app.assert_shows("X: shut the door");
    app.hold_key("X", 0.1);
    assert!(!state(&app).open.contains(Cell::new(7, 0)), "the door is still open");
    assert!(!app.shows("shut the door"), "the prompt is still there");
}

#[test]
fn the_floor_is_clear_in_the_beam_and_dark_behind_a_shut_door() {
    let app = playing_in_the_dark();
    let state = state(&app);
    let lamps = Vec::from_iter(state.lamps());
    let opacity = |x| shade_at(state, &lamps, vector(x, 0.5)).a();
    assert_eq!(opacity(5.5), 0);
    assert!(opacity(8.5) > 200, "{}", opacity(8.5));
}

#[test]
fn darkness_is_painted_only_in_a_blackout() {
    let is_dark = |app: Driver| {
        let state = state(&app);
        let dark = shade_at(state, &[], vector(0.5, 0.5));
        app.shapes().any(|shape| match shape {
            Shape::Mesh(mesh) => mesh.vertices.iter().any(|vertex| vertex.color == dark),
            _ => false,
        })
    };
    assert_eq!([playing(""), playing_in_the_dark()].map(is_dark), [false, true]);
}

#[test]
fn a_roof_has_no_desks() {
    let has_desk = |app: Driver| {
        let top = to_color32(shaded(WOOD, 85));
        app.shapes().any(|shape| match shape {
            Shape::Mesh(mesh) => mesh.vertices.iter().any(|vertex| vertex.color == top),
            _ => false,
        })
    };
    assert_eq!([playing(""), playing("look: Roof,")].map(has_desk), [true, false]);
}
