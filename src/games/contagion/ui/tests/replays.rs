//! Opening the replay of a large city, which takes long to verify.

use std::fs;

use super::ContagionUi;
use crate::{
    app::tests::driver::Driver,
    engine::{Setup, Timeline},
    formats::{FileText, LevelFormat, replay},
    games::contagion::rules::{Contagion, Input},
};

/// The length of the replay.
const STEPS: usize = 90;

/// Drops the replay on the window with all work held back, and waits for the progress to show.
fn drop_replay_slowly() -> Driver {
    let text = include_str!("../../../../../tests/cases/faults/city-200.ron");
    let city = Contagion::read_level(&FileText::new(text).unwrap()).unwrap().level;
    let mut game = Timeline::<Contagion>::new(&city, Setup::default()).unwrap();
    for _ in 0..STEPS {
        game.play(Input::WAIT).unwrap();
    }
    let mut app = Driver::start();
    fs::write(app.path("city.replay"), replay::write(&game.to_replay())).unwrap();
    app.hold_work();
    app.drop_file("city.replay");
    app.await_text("Opening city.replay");
    app.frames(2);
    app
}

#[test]
fn a_replay_is_verified_behind_its_progress_and_then_watched() {
    let mut app = drop_replay_slowly();
    app.release_work();
    assert_eq!(app.timeline::<ContagionUi>().len(), STEPS);
}

#[test]
fn a_replay_can_be_cancelled_while_it_is_verified() {
    let mut app = drop_replay_slowly();
    let before = app.tab_names();
    app.click("Cancel");
    app.release_work();
    assert_eq!(app.tab_names(), before);
}
