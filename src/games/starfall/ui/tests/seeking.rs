//! Tests of moving through a game with the slider.

use egui::{Event, Modifiers, vec2};

use crate::{
    app::tests::driver::{Driver, LEFT},
    games::starfall::ui::game_ui::StarfallUi,
};

/// The words that float over the sky as a boss's wave begins.
const ANNOUNCEMENT: &str = "The queen is coming";

/// Returns the app just after the first wave of a game, which is a boss, has been launched.
fn just_after_the_start() -> Driver {
    let mut app =
        Driver::with_fields("game: \"starfall\", waves: [(at: 0, kind: Boss, slots: [(4, 1)])]");
    app.keys("F5");
    while app.timeline::<StarfallUi>().len() < 90 {
        app.wait(0.05);
    }
    app
}

/// Presses and releases the button on the middle of the slider, within one frame.
fn tap_the_slider(app: &mut Driver) {
    let middle = app.rect("Time").lerp_inside(vec2(0.5, 0.5));
    let button = |pressed| Driver::button(middle, LEFT, pressed, Modifiers::NONE);
    app.frame([Event::PointerMoved(middle)]);
    app.frame([button(true), button(false)]);
    app.frames(2);
}

#[test]
fn a_click_within_one_frame_moves_the_slider() {
    let mut app = just_after_the_start();
    tap_the_slider(&mut app);
    let timeline = app.timeline::<StarfallUi>();
    let step = timeline.cursor();
    let length = timeline.len();
    assert!(step.abs_diff(length / 2) <= 1, "the game is at step {step} of {length}");
}

#[test]
fn floating_text_ends_with_a_seek() {
    let mut app = just_after_the_start();
    assert!(app.paints_text(ANNOUNCEMENT), "the boss was not announced");
    app.click("Time");
    assert!(!app.paints_text(ANNOUNCEMENT), "the announcement outlived the seek");
}
