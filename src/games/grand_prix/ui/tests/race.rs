//! Tests of the garage, the race and its records.

use std::sync::mpsc;

use super::open_circle;
use crate::{
    app::{
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::Driver,
    },
    engine::wording::format_milliseconds,
    formats::Notation,
    games::grand_prix::{
        rules::{Attempt, Controls, GrandPrix, Tyres},
        ui::game_ui::GrandPrixUi,
    },
    ui::{audio::Audio, input::Axes},
};

/// Starts a race of three laps against the clock, on soft tyres.
fn start_on_soft_tyres() -> Driver {
    let mut app = open_circle(3);
    app.keys("F5 Down Down Left Up Up Enter");
    app
}

/// Chooses a second player with a split screen in the garage, and starts the race.
pub(super) fn start_split_screen(app: &mut Driver) {
    app.keys("F5 Up Left Down");
    app.click("Start the race");
}

/// Drives the first lap by the keys, as a player who watches the centre line would.
pub(super) fn drive_first_lap(app: &mut Driver) {
    while app.timeline::<GrandPrixUi>().state().cars[0].timing.laps.is_empty() {
        let state = app.timeline::<GrandPrixUi>().state();
        assert!(state.ticks < 3000, "the lap is unfinished after {} steps", state.ticks);
        let car = &state.cars[0];
        let angle = state.track.station(car.station).ahead.cross(car.heading);
        let offset_ahead = car.offset(&state.track) + 14.0 * angle;
        let throttle = Driver::key_event("Up", car.speed < 30.0);
        let steering = Driver::key_event("Right", offset_ahead < 0.0);
        app.harness.input_mut().events.extend([throttle, steering]);
        app.wait(0.05);
    }
}

/// Drives one lap of three and restarts. Returns the attempt that was left, from the records.
fn abandon_after_one_lap(app: &mut Driver) -> Attempt {
    drive_first_lap(app);
    app.keys("F4 Enter");
    let races = app.records().all_games("grand-prix").unwrap();
    let attempt = Attempt::from_outcome(&races[0].outcome, 0).unwrap();
    app.frame(["Up", "Right"].map(|key| Driver::key_event(key, false)));
    attempt
}

/// Returns the moves so far, as they are written in a replay.
fn moves(app: &Driver) -> String {
    GrandPrix::write_inputs(app.timeline::<GrandPrixUi>().inputs())
}

#[test]
fn the_tyres_chosen_in_the_garage_are_among_the_moves() {
    let mut app = start_on_soft_tyres();
    app.wait(2.0);
    let moves = moves(&app);
    assert!(moves.contains("tyres:soft"), "{moves}");
}

#[test]
fn a_key_opens_the_throttle_gradually() {
    let mut app = start_on_soft_tyres();
    app.wait(2.0);
    app.hold_key("Up", 0.5);
    let moves = moves(&app);
    assert!(moves.contains("throttle:6"), "{moves}");
    assert!(moves.contains("throttle:11"), "{moves}");
}

#[test]
fn a_clean_first_lap_sets_the_best_sectors() {
    let mut app = start_on_soft_tyres();
    drive_first_lap(&mut app);
    app.assert_shows("S1 best");
    app.assert_shows("S3 best");
    assert!(!app.shows("Penalties"), "the lap earned a penalty");
}

#[test]
fn an_attempt_that_is_left_is_recorded_with_its_set_up() {
    let mut app = start_on_soft_tyres();
    let attempt = abandon_after_one_lap(&mut app);
    assert_eq!(attempt.entry.tyres, Tyres::Soft);
    assert_eq!(attempt.laps.len(), 1);

    // The second attempt counts from when its lights go out.
    app.wait(6.0);
    app.command("statistics…");
    let time = format_milliseconds(attempt.laps[0].milliseconds);
    app.assert_shows(&format!("Soft            2     1   {time}   {time}"));
}

#[test]
fn the_best_lap_comes_back_as_a_ghost() {
    let mut app = start_on_soft_tyres();
    let attempt = abandon_after_one_lap(&mut app);
    app.await_text(&format!("Record {}", format_milliseconds(attempt.laps[0].milliseconds)));
    app.wait(6.0);
    let is_behind = app.shows("To ghost +1.") || app.shows("To ghost +2.");
    assert!(is_behind, "a car that stays on the grid should be 1 to 3 s behind the ghost");
}

#[test]
fn a_record_under_the_classic_rules_is_still_the_ghost_under_the_modern_ones() {
    let mut app = start_on_soft_tyres();
    let attempt = abandon_after_one_lap(&mut app);
    app.keys("F5");
    app.click("Modern rules");
    app.keys("F5 Enter");
    app.await_text(&format!("Old record {}", format_milliseconds(attempt.laps[0].milliseconds)));
}

#[test]
fn the_card_after_a_race_says_how_far_the_lap_is_from_a_medal() {
    let mut app = open_circle(1);
    app.keys("F5 Enter");
    drive_first_lap(&mut app);
    app.frames(2);
    app.assert_shows("no medal. Bronze is");
    app.assert_shows("Medal times: gold 0:");
}

#[test]
fn an_off_shows_that_the_lap_will_set_no_time() {
    let mut app = open_circle(3);
    app.click("Modern rules");
    app.keys("F5 Enter");
    app.wait(6.0);
    app.hold_key("Up", 4.0);
    app.assert_shows("This lap no time");
}

#[test]
fn a_web_pages_worker_finds_the_ghost_too() {
    let mut app = start_on_soft_tyres();
    app.ask_a_worker();
    let attempt = abandon_after_one_lap(&mut app);
    app.await_text(&format!("Record {}", format_milliseconds(attempt.laps[0].milliseconds)));
    app.wait(6.0);
    app.assert_shows("To ghost +");
}

#[test]
fn leaving_the_track_earns_a_penalty_and_a_yellow_flag() {
    let mut app = start_on_soft_tyres();
    app.wait(6.0);
    app.hold_key("Up", 4.0);
    app.assert_shows("Left the track: +1.0 s");
    app.assert_shows("Yellow flag: 160 km/h");
    app.assert_translated("WASD");
}

#[test]
fn a_split_screen_shows_the_gap_to_the_rival() {
    let mut app = open_circle(1);
    start_split_screen(&mut app);
    app.wait(4.0);
    assert!(!app.timeline::<GrandPrixUi>().state().shares_camera, "the cars share a camera");
    app.assert_shows("To rival");
}

#[test]
fn one_player_drives_by_analogue_triggers_while_the_other_uses_keys() {
    let mut app = open_circle(1);
    let (pad, events) = mpsc::channel();
    app.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
    start_split_screen(&mut app);
    let axes = Axes { stick_x: 0.25, triggers: [0.0, 0.4] };
    pad.send(PadEvent { pad: 0, button: PadButton::Axes(axes), pressed: true }).unwrap();
    app.wait(4.0);
    app.hold_key("W", 1.0);

    let timeline = app.timeline::<GrandPrixUi>();
    let [by_pad, by_keys] = timeline.inputs()[timeline.len() - 5].cars;
    assert_eq!(by_pad, Controls::new(0.4, 0.0, 0.25));
    assert_eq!(by_keys, Controls::new(1.0, 0.0, 0.0));
    let speeds: Vec<f32> = timeline.state().cars.iter().map(|car| car.speed).collect();
    assert!(speeds[1] > speeds[0], "the speeds are {speeds:?}");
}

#[test]
fn resuming_goes_back_to_the_garage() {
    let mut app = open_circle(1);
    app.keys("F11 Escape");
    app.frames(2);
    app.click("Resume");
    app.wait(0.5);
    app.assert_shows("Start the race");
    assert_eq!(app.timeline::<GrandPrixUi>().state().ticks, 0);
}

#[test]
fn the_chart_of_laps_says_when_it_has_none() {
    let mut app = start_on_soft_tyres();
    app.wait(6.0);
    app.command("statistics…");
    app.assert_shows("No laps to show yet");
}

#[test]
fn a_race_that_is_left_for_the_console_keeps_its_best_lap() {
    let mut app = open_circle(3);
    app.keys("Ctrl+J Enter Up Enter");
    app.keys("Down Down Left Up Up Enter");
    drive_first_lap(&mut app);
    app.keys("Ctrl+W");
    assert_eq!(app.window_title(), "Play Grand Prix");
    let races = app.records().all_games("grand-prix").unwrap();
    assert_eq!(Attempt::from_outcome(&races[0].outcome, 0).unwrap().laps.len(), 1);
}
