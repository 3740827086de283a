//! Tests of the keys, the pauses and the end of a game.

use super::support::{WARM_UP_SECONDS, top_out};
use crate::{
    app::{
        gamepad::PadButton,
        tests::{arcade::is_the_same_at_30_and_144, driver::Driver},
    },
    formats::Notation,
    games::blocks::{Blocks, ui::game_ui::BlocksUi},
    ui::input::commands::ExtraButton,
};

/// The fields of a level whose pieces do not depend on the seed.
const FIXED_PIECES: &str = "game: \"blocks\", sequence: \"TSZIOJL\", afterwards: Repeat";

/// Starts a playtest, and lets some seconds pass.
fn playing_for(seconds: f64) -> Driver {
    let mut app = Driver::with_fields(FIXED_PIECES);
    app.keys("F5");
    app.wait(seconds);
    app
}

/// Opens the pause menu, and goes to the last of the game's own options. Only Sound is below it.
fn pause_at_last_option(app: &mut Driver) {
    app.keys(if cfg!(has_sound) { "F10 Up Up" } else { "F10 Up" });
}

#[track_caller]
fn assert_has_played(app: &Driver, moves: &str) {
    let played = Blocks::write_inputs(app.timeline::<BlocksUi>().inputs());
    assert!(played.contains(moves), "{played}");
}

#[test]
fn a_game_and_its_replay_are_the_same_at_30_and_144_frames_a_second() {
    is_the_same_at_30_and_144::<BlocksUi>(
        FIXED_PIECES,
        "Left Up ^Up ^Left Space ^Space C Down Z ^Down",
        "left, wait 9, left+cw, wait, left",
    );
}

#[test]
fn presses_within_one_frame_each_count_in_order() {
    let mut app = playing_for(WARM_UP_SECONDS);
    let tap = |key| [Driver::key_event(key, true), Driver::key_event(key, false)];
    app.frame(["Left", "Left", "Space", "Right"].into_iter().flat_map(tap));
    app.wait(0.2);
    assert_has_played(&app, "left 2, drop, right, wait");
}

#[test]
fn the_pause_menu_sets_how_fast_a_held_key_repeats() {
    let mut app = playing_for(WARM_UP_SECONDS);
    pause_at_last_option(&mut app);
    app.keys("Right Right Escape");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("Left", 0.4);
    assert_has_played(&app, "left, wait 9, left, wait 3, left");
}

#[test]
fn with_instant_repeat_a_held_key_takes_the_piece_to_the_wall() {
    let mut app = playing_for(WARM_UP_SECONDS);
    pause_at_last_option(&mut app);
    app.keys("Left Left");
    app.assert_shows("Repeat every ← instant →");
    app.keys("Escape");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("Left", 0.3);
    assert_has_played(&app, "left, wait 9, far-left");
}

#[test]
fn the_pause_menu_sets_the_rate_of_soft_drop() {
    let mut app = playing_for(WARM_UP_SECONDS);
    pause_at_last_option(&mut app);
    app.keys("Up Up Right Right Right");
    app.assert_shows("Soft drop ← instant →");
    app.keys("Escape");
    app.wait(WARM_UP_SECONDS);
    app.hold_key("Down", 0.1);
    assert_has_played(&app, "sink");
}

#[test]
fn a_key_makes_a_half_turn() {
    let mut app = playing_for(WARM_UP_SECONDS);
    app.hold_key("V", 0.1);
    assert_has_played(&app, "half, wait");
}

#[test]
fn a_gamepad_makes_a_half_turn() {
    let mut app = playing_for(WARM_UP_SECONDS);
    app.press_pad(&[PadButton::Extra(ExtraButton::HalfTurn)]);
    app.wait(0.1);
    assert_has_played(&app, "half, wait");
}

#[test]
fn losing_the_focus_pauses_and_regaining_it_does_not_resume() {
    let mut app = playing_for(2.0);
    let steps = app.timeline::<BlocksUi>().len();
    assert!(steps > 50, "only {steps} steps were taken");
    for focused in [false, true] {
        app.harness.input_mut().focused = focused;
        app.wait(1.5);
        assert_eq!(app.timeline::<BlocksUi>().len(), steps);
        app.assert_shows("Paused");
    }
}

#[test]
fn a_long_gap_between_frames_pauses() {
    let mut app = playing_for(WARM_UP_SECONDS);
    app.harness.input_mut().time = Some(app.harness.ctx.time() + 4.0);
    app.frames(2);
    app.assert_shows("Paused");
}

#[test]
fn a_rewound_game_is_stored_without_a_rank_and_the_next_one_ranks() {
    let mut app = playing_for(2.0);
    app.keys("Backspace");
    let timeline = app.timeline::<BlocksUi>();
    assert_eq!(timeline.cursor() + 30, timeline.len());
    top_out(&mut app);
    for words in ["Topped out", "it does not rank", "A first try"] {
        app.assert_shows(words);
    }

    app.keys("Enter");
    app.wait(WARM_UP_SECONDS);
    top_out(&mut app);
    app.assert_shows("1.  Guest");
    app.assert_shows("Stored as game 2");
}

#[test]
fn the_display_shows_the_pieces_per_second() {
    let mut app = playing_for(WARM_UP_SECONDS);
    for _ in 0..3 {
        app.hold_key("Space", 0.2);
    }
    let steps = app.timeline::<BlocksUi>().len();
    app.assert_shows(&format!("PPS {:.2}", 3.0 * 60.0 / steps as f64));
}
