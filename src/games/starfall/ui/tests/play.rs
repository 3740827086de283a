//! Tests of the keys, the mouse and the display.

use egui::{Event, Modifiers, Rect, Shape, vec2};

use super::MOTHS_AND_BOSS;
use crate::{
    app::tests::{
        arcade::is_the_same_at_30_and_144,
        driver::{Driver, LEFT},
    },
    engine::{Outcome, Setup, Timeline, vector},
    games::starfall::{rules::Starfall, ui::game_ui::StarfallUi},
    profile::records::{NewRecord, Seat},
};

#[test]
fn a_game_and_its_replay_are_the_same_at_30_and_144_frames_a_second() {
    is_the_same_at_30_and_144::<StarfallUi>(
        MOTHS_AND_BOSS,
        "Space Left Up ^Left ^Up Right ^Right ^Space",
        "fire 10, left+fire 10, left+up+fire 10",
    );
}

#[test]
fn the_mouse_flies_the_ship_and_its_button_fires() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.keys("F5");
    let aim = app.rect("Sky").lerp_inside(vec2(0.48, 0.7));
    app.frame([Event::PointerMoved(aim - vec2(5.0, 0.0))]);
    app.frame([Event::PointerMoved(aim), Driver::button(aim, LEFT, true, Modifiers::NONE)]);
    app.wait(5.0);

    let state = app.timeline::<StarfallUi>().state();
    let position = state.ship.position;
    assert!(position.is_within(1.5, vector(153.6, 252.0)), "the ship is at {position:?}");
    assert!(state.score >= 50, "the score is {}", state.score);
    app.assert_shows(&format!("Score {}", state.score));
}

#[test]
fn the_best_earlier_scores_are_on_screen() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    let level = app.session::<StarfallUi>().history.level();
    let timeline = Timeline::<Starfall>::new(level, Setup::default()).unwrap();
    let played = NewRecord {
        outcome: Outcome { score: 4321, ..Outcome::default() },
        is_finished: true,
        ..NewRecord::of(&timeline, vec![Seat::unregistered("Ace")], false)
    };
    app.records().store(&played, None).unwrap();
    app.keys("F5");
    for text in ["4,321", "Ace"] {
        assert!(app.paints_text(text), "{text} is not painted");
    }
}

#[test]
fn a_ship_that_lingers_is_told_to_move() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.click("Falling stars");
    app.keys("F5");
    for _ in 0..30 {
        if !app.paints_text("Move!") {
            app.wait(0.25);
        }
    }
    assert!(app.paints_text("Move!"));
    assert!(app.timeline::<StarfallUi>().state().star.is_some());
}

/// Returns where the stars of the usual backdrop are painted, which are tiny rectangles in the sky.
fn stars(app: &Driver) -> Vec<Rect> {
    let sky = app.rect("Sky");
    let rectangles = app.shapes().filter_map(|shape| match shape {
        Shape::Rect(shape) => Some(shape.rect),
        _ => None,
    });
    rectangles.filter(|rect| sky.contains_rect(*rect) && rect.width() < 3.0).collect()
}

/// Returns whether the backdrop moves in the first moments of a game.
fn backdrop_moves(app: &mut Driver) -> bool {
    app.keys("F5");
    let before = stars(app);
    assert!(before.len() > 50, "there are {} stars", before.len());
    app.wait(1.5);
    stars(app) != before
}

#[test]
fn the_backdrop_moves_during_a_game() {
    assert!(backdrop_moves(&mut Driver::with_fields(MOTHS_AND_BOSS)));
}

#[test]
fn reduced_motion_stills_the_backdrop() {
    let mut app = Driver::with_fields(MOTHS_AND_BOSS);
    app.command("Reduced motion");
    assert!(!backdrop_moves(&mut app));
}
