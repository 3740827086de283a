//! Tests of playing one floor.

use super::{HALL, QuarantineUi, WARM_UP_SECONDS, state};
use crate::{app::tests::driver::Driver, games::quarantine::rules::Character, ui::audio::Sound};

#[test]
fn two_players_choose_officers_and_clear_a_floor_by_their_own_keys() {
    let mut app = Driver::with_fields(HALL);
    app.keys("F5 Down Right Down Right Down Enter");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("W", 0.2);
    app.hold_key("Right", 0.7);
    let [first, second] = &state(&app).officers[..] else { panic!("there are not two officers") };
    assert_eq!(first.character, Character::Marta);
    assert_eq!(second.character, Character::Lucia);
    assert!(second.at.y < first.at.y, "{:?} is not above {:?}", second.at, first.at);
    assert!(second.at.x < 1.0, "{:?} has moved right", second.at);
    app.assert_shows("Sound teacher: It hums.");
    app.hold_key("Right", 1.0);
    app.hold_key("D", 1.2);
    app.assert_shows("a bonus of 500 points, which makes 700 in all");
}

#[test]
fn the_briefing_follows_the_squad_card() {
    let mut app = Driver::with_fields(&format!("{HALL}, briefing: \"Take the keys.\""));
    app.keys("F5 Enter");
    app.assert_shows("Take the keys.");
    app.keys("Enter");
    app.wait(WARM_UP_SECONDS + 0.2);
    assert_ne!(state(&app).ticks, 0);
}

#[test]
fn escape_on_the_squad_card_goes_back_to_the_editor() {
    let mut app = Driver::with_fields(HALL);
    app.keys("F5");
    app.assert_shows("Go in");
    app.keys("Escape");
    app.frames(2);
    assert!(app.session::<QuarantineUi>().playtest.is_none(), "the playtest goes on");
}

#[test]
fn a_shot_a_rescue_and_a_win_are_heard() {
    let mut app = Driver::with_fields(HALL);
    let sounds = app.listen();
    app.keys("F5 Enter");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("Space", 0.1);
    app.hold_key("Right", 2.0);
    let heard: Vec<_> = sounds.try_iter().collect();
    for sound in [Sound::Shot, Sound::Chime, Sound::Fanfare] {
        assert!(heard.contains(&sound), "{sound:?} is not among {heard:?}");
    }
}
