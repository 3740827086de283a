//! What the tests of every real-time game can check.

use std::fs;

use super::driver::Driver;
use crate::{formats::Notation, ui::document::GameUi};

impl Driver {
    /// Presses `start`, waits a second, and then plays `keys`, where `^` releases one.
    /// A key goes down or up every sixth of a second, which both frame rates can mark.
    fn perform(&mut self, start: &str, keys: &str, frames_a_second: usize) {
        let zero = self.harness.ctx.time().ceil();
        let per_beat = frames_a_second / 6;
        let beats: Vec<&str> =
            [start, "", "", "", "", "", ""].into_iter().chain(keys.split(' ')).collect();
        for frame in 0..=beats.len() * per_beat {
            self.harness.input_mut().time = Some(zero + frame as f64 / frames_a_second as f64);
            let beat = beats
                .get(frame / per_beat)
                .filter(|beat| frame % per_beat == 0 && !beat.is_empty());
            self.frame(
                beat.map(|beat| {
                    Self::key_event(beat.trim_start_matches('^'), !beat.starts_with('^'))
                }),
            );
        }
    }
}

/// Plays the same keys at two frame rates, on a level with these fields, and watches the replay at both.
/// The moves must agree, and hold the text `shows`.
pub fn is_the_same_at_30_and_144<U: GameUi>(fields: &str, keys: &str, shows: &str) {
    let written = |app: &Driver| U::Game::write_inputs(app.timeline::<U>().inputs());
    let json = |app: &Driver| {
        serde_json::to_string(&U::Game::state_json(app.timeline::<U>().state())).unwrap()
    };
    let [mut slow, quick] = [30, 144].map(|rate| {
        let mut app = Driver::with_fields(fields);
        app.perform("F5", keys, rate);
        app
    });
    assert_eq!(written(&slow), written(&quick));
    assert!(written(&slow).contains(shows), "{}", written(&slow));

    let played = json(&slow);
    slow.pick_file("Ctrl+Shift+R", "game");
    for rate in [30, 144] {
        let mut app = Driver::start();
        fs::copy(slow.path("game.replay"), app.path("game.replay")).unwrap();
        app.drop_file("game.replay");
        app.perform("", &" ".repeat(keys.len()), rate);
        assert_eq!((json(&app), written(&app)), (json(&slow), written(&slow)));
        assert_ne!(
            played,
            serde_json::to_string(&U::Game::state_json(&app.timeline::<U>().state_at(0))).unwrap()
        );
    }
}
