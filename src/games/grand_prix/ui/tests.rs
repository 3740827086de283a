use std::sync::mpsc;

use egui::{Modifiers, vec2};

use super::GrandPrixUi;
use crate::{
    app::{
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::{Driver, LEFT, RIGHT},
    },
    formats::Notation,
    games::grand_prix::rules::{Attempt, Controls, GrandPrix, Tyres},
    ui::{audio::Audio, input::Axes},
};

/// A circle of radius 70 m, which a third of full lock nearly holds at a gentle pace.
fn circle(laps: u32) -> Driver {
    let angles = (0..12u8).map(|nth| f32::from(nth) * std::f32::consts::TAU / 12.0);
    let points: String = angles
        .map(|angle| format!("({:.1}, {:.1}, 30.0),", 70.0 * angle.cos(), 70.0 * angle.sin()))
        .collect();
    Driver::with_fields(&format!("game: \"grand-prix\", laps: {laps}, points: [{points}]"))
}

/// Steers by the keys, as a player who watches the centre line would.
fn drive_until(app: &mut Driver, is_done: impl Fn(&Driver) -> bool) {
    while !is_done(app) {
        let state = app.line::<GrandPrixUi>().state();
        assert!(state.ticks < 3000);
        let car = &state.cars[0];
        let drift = car.offset(&state.track)
            + 14.0 * state.track.station(car.station).ahead.cross(car.heading);
        let keys = [("Up", car.speed < 30.0), ("Right", drift < 0.0)];
        app.harness.input_mut().events.extend(keys.map(|(key, down)| Driver::key_event(key, down)));
        app.wait(0.05);
    }
}

#[test]
fn an_attempt_is_recorded_with_its_set_up_even_if_it_is_left_and_its_best_lap_comes_back_as_a_ghost()
 {
    let mut app = circle(3);
    app.keys("F5 Down Down Left Up Up Enter");
    drive_until(&mut app, |app| app.shows("Lap 2/3"));
    assert!(app.shows("S1 best") && app.shows("S3 best") && !app.shows("Penalties"));
    let moves = GrandPrix::write_inputs(app.line::<GrandPrixUi>().inputs());
    assert!(
        moves.contains("throttle:6")
            && moves.contains("throttle:11")
            && moves.contains("tyres:soft"),
        "keys ramp"
    );
    app.keys("F4 Enter");
    let attempt =
        Attempt::from_outcome(&app.records().attempts("grand-prix").unwrap()[0].outcome, 0)
            .unwrap();
    let time = crate::engine::wording::stopwatch(attempt.laps[0].milliseconds);
    assert_eq!((attempt.entry.tyres, attempt.laps.len()), (Tyres::Soft, 1));

    app.await_text(&format!("Record {time}"));
    app.frame(["Up", "Right"].map(|key| Driver::key_event(key, false)));
    app.wait(6.0);
    assert!(app.shows("To ghost +1.") || app.shows("To ghost +2."));
    app.lean("Up", 4.0);
    assert!(app.shows("Left the track: +1.0 s") && app.shows("Yellow flag: 160 km/h"));
    app.command("statistics…");
    app.assert_shows(&format!("Soft            2     1   {time}   {time}"));
}

#[test]
fn two_players_have_their_own_keys_and_triggers_are_analogue() {
    let (mut app, (pad, events)) = (circle(1), mpsc::channel());
    app.harness.state_mut().attach(Audio::default(), Gamepads(Some(events)));
    app.keys("F5 Up Left Down");
    app.click("Start the race");
    pad.send(PadEvent {
        pad: 0,
        button: PadButton::Axes(Axes { across: 0.25, triggers: [0.0, 0.4] }),
        pressed: true,
    })
    .unwrap();
    app.wait(4.0);
    app.lean("W", 1.0);
    let line = app.line::<GrandPrixUi>();
    assert_eq!(
        line.inputs()[line.len() - 5].cars,
        [Controls::new(0.4, 0.0, 0.25), Controls::new(1.0, 0.0, 0.0)]
    );
    assert!(
        line.state().cars[1].speed > line.state().cars[0].speed
            && !line.state().shares_camera
            && app.shows("To rival")
    );
}

#[test]
fn the_track_is_dragged_with_live_problems_and_an_ideal_lap() {
    let mut app = circle(1);
    let level = |app: &Driver| app.session::<GrandPrixUi>().history.level().clone();
    let ideal = |app: &Driver| {
        app.shapes().find_map(|shape| {
            if let egui::Shape::Text(text) = shape {
                text.galley.text().strip_prefix("Ideal lap ").map(String::from)
            } else {
                None
            }
        })
    };
    app.await_that(|app| ideal(app).is_some_and(|time| !time.ends_with('…')));
    let (first, handle) = (ideal(&app), app.rect("Handle 1").center());
    app.frame([
        egui::Event::PointerMoved(handle),
        Driver::button(handle, LEFT, true, Modifiers::NONE),
    ]);
    app.frame([egui::Event::PointerMoved(handle + vec2(150.0, 0.0))]);
    app.await_that(|app| {
        ideal(app).is_some_and(|time| !time.ends_with('…')) && ideal(app) != first
    });
    let across = app.rect("Handle 7").center() - vec2(120.0, 0.0);
    app.frame([
        egui::Event::PointerMoved(across),
        Driver::button(across, LEFT, false, Modifiers::NONE),
    ]);
    app.await_text("The track crosses itself");
    app.keys("Ctrl+Z");
    app.await_text("Ready to play");

    let between = app.rect("Handle 3").center().lerp(app.rect("Handle 4").center(), 0.5);
    app.gesture(&[between], LEFT, Modifiers::NONE);
    app.keys("OpenBracket");
    assert_eq!(
        (level(&app).knots.len(), level(&app).knots[3].width, level(&app).marks[1]),
        (13, 29.0, 5.0)
    );
    app.gesture(&[app.rect("Handle 10").center()], RIGHT, Modifiers::NONE);
    app.gesture(
        &[app.rect("Start line").center(), app.rect("Handle 12").center()],
        LEFT,
        Modifiers::NONE,
    );
    assert!(level(&app).knots.len() == 12 && (level(&app).marks[0] - 11.0).abs() < 0.1);
}

#[test]
fn resuming_goes_back_to_the_garage() {
    let mut app = circle(1);
    app.keys("F11 Escape");
    app.frames(2);
    app.click("Resume");
    app.wait(0.5);
    app.assert_shows("Start the race");
    assert_eq!(app.line::<GrandPrixUi>().state().ticks, 0);
}
