//! What several of the tests do.

use std::sync::mpsc;

use crate::{
    app::{
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::Driver,
    },
    games::blocks::ui::game_ui::BlocksUi,
    ui::audio::Audio,
};

/// A little longer than a game waits before its first step.
pub const WARM_UP_SECONDS: f64 = 1.1;

/// Drops pieces straight down until the stack has reached the top.
pub fn top_out(app: &mut Driver) {
    for _ in 0..22 {
        if app.timeline::<BlocksUi>().state().ending().is_none() {
            app.hold_key("Space", 0.05);
        }
    }
    app.frames(4);
}

/// Presses and releases a gamepad's buttons, one after another.
pub fn press_on_pad(app: &mut Driver, buttons: &[PadButton]) {
    let (pad, events) = mpsc::channel();
    app.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
    for &button in buttons {
        for pressed in [true, false] {
            pad.send(PadEvent { pad: 0, button, pressed }).unwrap();
            app.frames(2);
        }
    }
}
