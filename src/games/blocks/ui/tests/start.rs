//! Tests of the choice of a starting speed.

use super::support::{WARM_UP_SECONDS, top_out};
use crate::{
    app::{gamepad::PadButton, tests::driver::Driver},
    engine::Game,
    formats::Notation,
    games::blocks::{Blocks, ui::game_ui::BlocksUi},
    grid::Direction,
    ui::input::commands::Control,
};

/// The title of the card on which the speed is chosen.
const CARD: &str = "Starting speed";

/// Chooses a built-in level on the console.
fn chosen_on_console(level: &str) -> Driver {
    let mut app = Driver::start();
    app.open_console_at("Blocks");
    app.click("Play");
    app.click(level);
    app.frames(3);
    app
}

/// Starts the marathon from the console, three speeds above its own.
fn marathon_from_speed_4() -> Driver {
    let mut app = chosen_on_console("Marathon");
    app.keys("Right Right Right Enter");
    app.wait(WARM_UP_SECONDS);
    app
}

fn speed(app: &Driver) -> u32 {
    app.timeline::<BlocksUi>().state().speed()
}

#[test]
fn a_game_waits_for_its_speed() {
    let mut app = chosen_on_console("Classic");
    app.wait(WARM_UP_SECONDS + 0.2);
    app.assert_shows("Start ← speed 5 →");
    assert_eq!(app.timeline::<BlocksUi>().len(), 0);
}

#[test]
fn the_chosen_speed_is_the_games_first_input() {
    let app = marathon_from_speed_4();
    let moves = Blocks::write_inputs(app.timeline::<BlocksUi>().inputs());
    assert!(moves.starts_with("speed4, wait"), "{moves}");
    app.assert_shows("Speed 4");
}

#[test]
fn a_game_at_the_levels_own_speed_names_none() {
    let mut app = chosen_on_console("Marathon");
    app.keys("Enter");
    app.wait(WARM_UP_SECONDS);
    let moves = Blocks::write_inputs(app.timeline::<BlocksUi>().inputs());
    assert!(moves.starts_with("wait"), "{moves}");
}

#[test]
fn the_mouse_chooses_a_speed() {
    let mut app = chosen_on_console("Classic");
    app.click("Start at speed 18");
    app.click("Start ← speed 18 →");
    app.wait(WARM_UP_SECONDS);
    assert_eq!(speed(&app), 18);
}

#[test]
fn a_gamepad_chooses_a_speed() {
    let mut app = chosen_on_console("Classic");
    app.press_pad(&[Control::Move(Direction::Left), Control::Fire].map(PadButton::Control));
    app.wait(WARM_UP_SECONDS);
    assert_eq!(speed(&app), 4);
}

#[test]
fn playing_again_asks_again_and_each_speed_has_its_own_records() {
    let mut app = marathon_from_speed_4();
    top_out(&mut app);
    app.click("Play again");
    app.assert_shows("← speed 4 →");
    app.keys("Left Left Left Enter");
    app.wait(WARM_UP_SECONDS);
    top_out(&mut app);
    let levels = app.records().levels(Blocks::ID).unwrap();
    let names: Vec<_> = levels.iter().map(|(_, name)| name).collect();
    assert_eq!(names, ["Marathon", "Marathon from speed 4"]);
}

#[test]
fn the_records_open_at_the_speed_that_is_being_played() {
    let mut app = marathon_from_speed_4();
    top_out(&mut app);
    let tab = app.harness.state().tab();
    let stored = app.records().levels(Blocks::ID).unwrap()[0].0;
    assert_eq!(tab.table_key(), stored);
    assert_ne!(tab.level_key(), stored);
}

#[test]
fn a_restart_in_the_middle_of_a_game_keeps_its_speed_without_asking() {
    let mut app = marathon_from_speed_4();
    app.keys("F4");
    app.wait(WARM_UP_SECONDS);
    assert_eq!(speed(&app), 4);
}

#[test]
fn escape_leads_to_the_pause_menu_and_back_to_the_card() {
    let mut app = chosen_on_console("Marathon");
    app.keys("Escape");
    app.frames(2);
    app.click("Resume");
    app.frames(2);
    app.assert_shows(CARD);
}

#[test]
fn a_puzzle_has_no_choice() {
    let app = chosen_on_console("Keyhole");
    app.assert_shows("Speed 0");
    assert!(!app.shows(CARD), "a puzzle is made for its speed");
}

#[test]
fn the_editors_playtest_and_a_pack_play_the_levels_own_speed() {
    let level = include_str!("../../../../../levels/blocks/classic.ron");
    let in_pack = Driver::playing(&[("a.ron", level.into())]);
    let in_editor = Driver::with_fields("game: \"blocks\", speed: 5");
    for (mut app, key) in [(in_pack, "Enter"), (in_editor, "F5")] {
        app.keys(key);
        app.wait(WARM_UP_SECONDS + 0.2);
        assert_ne!(app.timeline::<BlocksUi>().len(), 0, "{key}");
        assert_eq!(speed(&app), 5, "{key}");
    }
}
