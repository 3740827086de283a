//! The editor and the game, driven through their real widgets.

use egui::{Event, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::StarfallUi;
use crate::{
    app::tests::{
        arcade::is_the_same_at_30_and_144,
        driver::{Driver, LEFT},
    },
    engine::{Outcome, Setup, Timeline},
    profile::records::{Played, Seat},
};

const MOTHS: &str = "game: \"starfall\", waves: [(at: 0, kind: Moth, slots: [(4, 4), (5, 4)]), (at: 9, kind: Boss, waits: true, slots: [(4, 1)])]";

#[test]
fn a_game_and_its_replay_are_the_same_at_30_and_144_frames_a_second() {
    is_the_same_at_30_and_144::<StarfallUi>(
        MOTHS,
        "Space Left Up ^Left ^Up Right ^Right ^Space",
        "fire 10, left+fire 10, left+up+fire 10",
    );
}

#[test]
fn the_mouse_flies_and_fires_and_past_scores_are_on_screen() {
    let mut app = Driver::with_fields(MOTHS);
    let timeline = Timeline::<crate::games::starfall::rules::Starfall>::new(
        app.session::<StarfallUi>().history.level(),
        Setup::default(),
    )
    .unwrap();
    let outcome = Outcome { score: 4321, ..Outcome::default() };
    app.records()
        .store(
            &Played {
                outcome,
                is_finished: true,
                ..Played::of(&timeline, vec![Seat::unregistered("Ace")], false)
            },
            None,
        )
        .unwrap();
    app.keys("F5");
    let aim = app.rect("Sky").lerp_inside(vec2(0.48, 0.7));
    app.frame([Event::PointerMoved(aim - vec2(5.0, 0.0))]);
    app.frame([Event::PointerMoved(aim), Driver::button(aim, LEFT, true, Modifiers::NONE)]);
    app.wait(5.0);
    let state = app.line::<StarfallUi>().state();
    assert!(
        state.ship.position.is_within(1.5, crate::engine::vector(153.6, 252.0))
            && state.score >= 50
    );
    assert!(
        app.shows(&format!("Score {}", state.score))
            && app.paints_text("4,321")
            && app.paints_text("Ace")
    );
}

#[test]
fn waves_are_laid_out_drawn_previewed_and_played_from() {
    let mut app = Driver::with_fields(MOTHS);
    let level = |app: &Driver| app.session::<StarfallUi>().history.level().clone();
    app.click("Add a wave");
    app.gesture(
        &[app.rect("Slot 3, 1").center(), app.rect("Slot 1, 1").center()],
        LEFT,
        Modifiers::NONE,
    );
    app.click("Slot 5, 3 taken");
    app.click("Draw the path");
    let sky = app.rect("Sky");
    app.gesture(
        &[(0.9, 0.1), (0.7, 0.4), (0.3, 0.5)].map(|at| sky.lerp_inside(egui::Vec2::from(at))),
        LEFT,
        Modifiers::NONE,
    );
    app.keys("Left");
    let wave = &level(&app).waves[1];
    assert_eq!(
        (wave.launch_step, wave.slots.len(), wave.slots[7]),
        (180, 8, crate::Cell::new(0, 0))
    );
    assert_eq!(
        wave.path.iter().map(|point| (point.x, point.y)).collect::<Vec<_>>(),
        [(288, 36), (224, 144), (91, 180)]
    );

    let (block, time) = (app.rect("Wave 2: 8 moths").center(), app.rect("Time"));
    let ruler = app
        .harness
        .query_all_by_role(egui::Role::Slider)
        .map(|node| node.rect())
        .find(|rect| rect.width() > 400.0)
        .unwrap_or(time);
    app.gesture(&[block, block + vec2(ruler.width() * 0.4, 0.0)], LEFT, Modifiers::NONE);
    assert_eq!(
        level(&app).waves.iter().map(|wave| wave.launch_step / 60).collect::<Vec<_>>(),
        [0, 9, 15]
    );
    let mut drawn = |share: f32| {
        app.gesture(&[ruler.lerp_inside(vec2(share, 0.05))], LEFT, Modifiers::NONE);
        app.shapes().count()
    };
    assert!(drawn(0.7) > drawn(0.45) + 50, "the moths are on show only after their time");

    let curve = app.rect("Difficulty curve");
    app.gesture(
        &[curve.lerp_inside(vec2(0.5, 0.5)), curve.lerp_inside(vec2(0.5, 0.85))],
        LEFT,
        Modifiers::NONE,
    );
    assert!(
        level(&app).difficulty.0.len() == 4
            && app.shows("The game gets easier after 10,000 points")
    );
    app.click("Play from this wave");
    app.wait(2.5);
    assert!(app.shows("Wave 3/3") && app.line::<StarfallUi>().state().enemies.len() == 8);
}
