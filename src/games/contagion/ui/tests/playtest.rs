//! Tests of playing a city.

use std::sync::mpsc::Receiver;

use super::{ContagionUi, LANE};
use crate::{
    app::tests::driver::Driver,
    games::contagion::rules::{Form, State},
    ui::audio::Sound,
};

/// The seconds from the start of a game until the dog can move.
pub(super) const WARM_UP_SECONDS: f64 = 1.1;

/// Returns the state of the city in play.
fn state(app: &Driver) -> &State {
    app.timeline::<ContagionUi>().state()
}

/// Starts a playtest of the lane, and eats its scooter. Returns the app, and the sounds that it plays.
pub(super) fn eat_the_scooter() -> (Driver, Receiver<Sound>) {
    let mut app = Driver::with_fields(LANE);
    let sounds = app.listen();
    app.keys("F5");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("Space", 0.5);
    (app, sounds)
}

/// Checks that each of the expected sounds has been played.
#[track_caller]
fn assert_heard(sounds: &Receiver<Sound>, expected: &[Sound]) {
    let heard: Vec<_> = sounds.try_iter().collect();
    for sound in expected {
        assert!(heard.contains(sound), "{sound:?} is not among {heard:?}");
    }
}

#[test]
fn the_game_waits_until_the_briefing_has_been_read() {
    let mut app = Driver::with_fields(&format!("{LANE}, briefing: \"She has slipped her lead.\""));
    app.keys("F5");
    app.wait(1.5);
    app.assert_shows("She has slipped her lead.");
    assert_eq!(state(&app).ticks, 0);
    app.keys("Enter");
    app.wait(WARM_UP_SECONDS + 0.2);
    assert_ne!(state(&app).ticks, 0);
}

#[test]
fn eating_scores_and_makes_her_grow() {
    let (app, sounds) = eat_the_scooter();
    assert_eq!(state(&app).dog.form, Form::Hound);
    app.assert_shows("Score 60");
    app.assert_shows("X pounces");
    assert_heard(&sounds, &[Sound::Chime, Sound::Fanfare]);
}

#[test]
fn a_hound_pounces_by_the_key() {
    let (mut app, sounds) = eat_the_scooter();
    app.hold_key("X", 0.3);
    let at = state(&app).dog.at;
    assert!(at.x > 4.0, "she got only as far as {at:?}");
    assert_heard(&sounds, &[Sound::QuickShot]);
}

#[test]
fn running_out_of_energy_ends_the_game_and_offers_the_records() {
    let (mut app, sounds) = eat_the_scooter();
    app.hold_key("X", 0.3);
    app.wait(100.0);
    app.assert_shows("Out of energy");
    app.assert_translated("");
    assert_heard(&sounds, &[Sound::Hit, Sound::Death]);
    app.keys("Right Enter");
    app.frames(2);
    app.assert_shows("Canine Contagion records");
}

#[test]
fn the_display_counts_down_the_head_start() {
    let mut app = Driver::with_fields(LANE);
    app.click("Head start");
    app.answer("25");
    app.keys("F5");
    app.wait(WARM_UP_SECONDS + 2.3);
    app.assert_shows("The students come in 23 s");
}

#[test]
fn the_display_says_how_to_bite_until_her_first_meal() {
    let mut app = Driver::with_fields(&LANE.replace("Scooter", "Civilian").replace("[6,", "[60,"));
    app.click("Easy prey");
    app.keys("F5");
    app.wait(WARM_UP_SECONDS);
    app.assert_shows("Space bites whoever comes close");
    app.hold_key("Space", 0.2);
    app.assert_shows("She is hungry");
}
