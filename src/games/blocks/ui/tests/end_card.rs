//! The card that ends a game: its buttons, putting it aside, and celebrating a new best.

use egui::Shape;

use crate::{
    app::{gamepad::PadButton, tests::driver::Driver},
    grid::Direction,
    ui::input::commands::Control,
};

/// A level of Blocks that two dropped pieces end. A piece that is dropped early scores more.
const TWO_PIECES: &str =
    r#"game: "blocks", rules: Modern, speed: 10, sequence: "OO", afterwards: Stop"#;

/// Plays that level, and waits for some seconds before the first drop.
fn play_blocks(app: &mut Driver, start: &str, seconds: f64) {
    app.keys(start);
    app.wait(1.5 + seconds);
    for _ in 0..2 {
        app.keys("Space");
        app.wait(0.1);
    }
    app.frames(2);
    app.assert_shows("Out of pieces");
}

fn after_blocks(seconds: f64) -> Driver {
    let mut app = Driver::with_fields(TWO_PIECES);
    play_blocks(&mut app, "F5", seconds);
    app
}

fn is_over(app: &Driver) -> bool {
    app.harness.state().tab().result().is_some()
}

/// Returns the number of rectangles that have the width of a scrap of confetti.
fn scraps(app: &Driver) -> usize {
    let is_scrap =
        |shape: &&Shape| matches!(shape, Shape::Rect(it) if (it.rect.width() - 8.0).abs() < 0.01);
    app.single_shapes().filter(is_scrap).count()
}

#[test]
fn a_first_game_is_no_new_best() {
    assert!(!after_blocks(0.0).shows("New best"));
}

#[test]
fn a_lower_score_is_no_new_best() {
    let mut app = after_blocks(0.0);
    play_blocks(&mut app, "F4", 0.3);
    assert!(!app.shows("New best"));
}

#[test]
fn a_new_best_is_celebrated_with_confetti_that_ends() {
    let mut app = after_blocks(0.3);
    play_blocks(&mut app, "F4", 0.0);
    app.assert_shows("New best on this level!");
    assert!(scraps(&app) > 50, "there are {} scraps", scraps(&app));
    app.assert_comes_to_rest();
}

#[test]
fn with_reduced_motion_a_new_best_has_no_confetti() {
    let mut app = after_blocks(0.3);
    app.harness.state_mut().context.settings.reduced_motion = true;
    play_blocks(&mut app, "F4", 0.0);
    app.assert_shows("New best on this level!");
    assert!(scraps(&app) < 10, "there are {} scraps", scraps(&app));
}

#[test]
fn a_fire_button_that_is_still_hammered_presses_nothing() {
    let mut app = after_blocks(0.0);
    for _ in 0..6 {
        app.keys("Space");
        app.wait(0.2);
    }
    assert!(is_over(&app));
}

#[test]
fn a_drop_that_comes_a_second_late_presses_nothing() {
    let mut app = after_blocks(0.0);
    app.wait(1.0);
    app.keys("Space");
    assert!(is_over(&app));
}

#[test]
fn a_gamepad_works_the_buttons_after_a_real_time_game() {
    let mut app = after_blocks(0.0);
    app.wait(1.5);
    app.press_pad(&[Control::Move(Direction::Right), Control::Fire].map(PadButton::Control));
    assert_eq!(app.window_title(), "Blocks records");
}

#[test]
fn a_real_time_games_card_is_put_aside_and_brought_back() {
    let mut app = after_blocks(0.0);
    app.click("Hide");
    assert!(!app.shows("Out of pieces"));
    app.frames(2);
    app.click("Show the result");
    app.assert_shows("Out of pieces");
}

#[test]
fn a_card_that_was_put_aside_comes_back_after_the_next_game() {
    let mut app = after_blocks(0.0);
    app.click("Hide");
    play_blocks(&mut app, "F4", 0.0);
    app.assert_shows("Hide");
}

#[test]
fn the_title_bar_names_each_screen_of_the_console() {
    let mut app = Driver::start();
    app.open_console_at("Blocks");
    assert_eq!(app.window_title(), "Games console: Blocks");
    let screens = [
        ("Play", "Play Blocks"),
        ("Edit", "Edit Blocks"),
        ("Records", "Blocks records"),
        ("Statistics", "Blocks statistics"),
        ("Players", "Players"),
    ];
    for (item, title) in screens {
        app.click(item);
        assert_eq!(app.window_title(), title);
        app.keys("Escape");
    }
    app.keys("Escape");
    assert_eq!(app.window_title(), "Cloister");
}
