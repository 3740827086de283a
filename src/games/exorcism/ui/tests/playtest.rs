//! Playing, rewinding, and editing a game under way.

use std::sync::mpsc;

use egui::{Modifiers, Rangef, vec2};

use egui_kittest::kittest::Queryable;

use super::driver::small_level;
use crate::{
    app::{
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::{Driver, LEFT},
    },
    games::exorcism::rules::{Level, PlayerCount},
    grid::{Direction, Pose},
    ui::{
        audio::{Audio, Sound},
        input::commands::Control,
        style::theme::colours,
    },
};

/// Wins round 1 of the small level when its ghost stands still.
const WIN: &str = "Right Up Space";

/// Starts the program on a level for some players, who all begin in the middle.
fn with_players(players: usize) -> Driver {
    let spawns = vec![Pose::new(4, 4, Direction::Up)];
    Driver::with_level(
        &Level { players: PlayerCount::new(players).unwrap(), spawns, ..small_level("") },
        1.0,
    )
}

#[test]
fn a_level_with_errors_says_why_it_cannot_start() {
    let mut app = Driver::with_script("");
    app.drag(&[(1, 6)]);
    app.keys("F5");
    app.assert_shows("The playtest cannot start");
    assert!(app.playtest().is_none());
    assert_eq!(app.harness.query_all_by_label_contains("Spawn 1 is in a wall").count(), 2);
}

#[test]
fn game_over_says_who_shot_whom_and_can_be_taken_back() {
    let mut app = Driver::with_script("down, fire");
    app.keys("F5 Right Period");
    app.wait(0.6);
    app.assert_shows("Ghost 1 shot you at step 2");
    app.click("Take it back");
    app.keys("Right");
    assert!(!app.game().is_over());
    assert!(!app.shows("Game over"));
    app.drag(&[(5, 5)]);
    app.click("Restart");
    assert_eq!((app.player(0), app.game().steps(), app.history().step_count()), ((1, 6), 0, 0));
}

#[test]
fn a_held_key_is_one_step_by_turn_and_keeps_walking_in_real_time() {
    let mut app = Driver::with_script("");
    app.keys("F5");
    for _ in 0..4 {
        app.frame([Driver::key_event("Right", true)]);
    }
    app.wait(1.0);
    assert_eq!(app.game().steps(), 1);
    app.click("Real time");
    app.wait(1.0);
    assert_eq!((app.game().steps(), app.player(0)), (5, (6, 6)));
    app.frame([Driver::key_event("Right", false)]);
    app.keys("F6");
    app.wait(1.0);
    app.click("Step forward");
    assert_eq!((app.game().steps(), app.player(0)), (6, (6, 6)));
}

#[test]
fn four_players_who_press_at_once_each_get_a_step() {
    let mut app = with_players(4);
    app.keys("F7 F5");
    app.frame(
        ["Up", "Up", "Up", "A", "K", "H"]
            .into_iter()
            .flat_map(|key| [true, false].map(|down| Driver::key_event(key, down))),
    );
    while app.game().steps() < 4 {
        app.wait(0.05);
    }
    assert_eq!([0, 1, 2, 3].map(|player| app.player(player)), [(4, 3), (3, 4), (4, 5), (5, 4)]);
}

#[test]
fn a_gamepad_plays_the_first_player_without_keys() {
    let mut app = with_players(5);
    let (pad, events) = mpsc::channel();
    app.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
    app.keys("F5");
    pad.send(PadEvent {
        pad: 0,
        button: PadButton::Control(Control::Move(Direction::Left)),
        pressed: true,
    })
    .unwrap();
    app.frames(1);
    assert_eq!((app.player(4), app.player(0)), ((3, 4), (4, 4)));
}

#[test]
fn steps_and_shots_are_heard_unless_muted() {
    let mut app = Driver::with_script("");
    let heard = app.listen();
    app.keys("F5 Right Space Ctrl+M Space");
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), [Sound::Step, Sound::Shot]);
}

#[test]
fn scrubbing_back_across_a_round_and_playing_on_keeps_a_branch() {
    let mut app = Driver::with_script("");
    app.keys(&format!("F5 {WIN} Up"));
    app.assert_shows("Ghost 2 lane");
    app.assert_shows("Player 1 lane");
    app.gesture(
        &[app.rect("Game timeline").left_center() + vec2(42.0, 0.0)],
        LEFT,
        Modifiers::NONE,
    );
    assert_eq!((app.game().round(), app.player(0)), (1, (2, 6)));
    app.keys("Right");
    app.click_containing("Line 1");
    assert_eq!((app.game().round(), app.player(0)), (2, (1, 5)));
    app.click_containing("Line 2");
    assert_eq!((app.game().round(), app.player(0)), (1, (3, 6)));
}

#[test]
fn painting_while_paused_replays_the_inputs_and_is_undoable() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right Right Right Right");
    app.click("Play or pause");
    app.drag(&[(4, 6)]);
    app.assert_shows("Game step 3 is the first that differs");
    assert_eq!((app.game().steps(), app.player(0)), (3, (3, 6)));
    app.drag(&[(4, 1), (4, 5)]);
    app.assert_shows("The game cannot go on");
    app.keys("Ctrl+Z Ctrl+Z Ctrl+End");
    assert_eq!((app.player(0), app.level()), ((5, 6), &small_level("")));
}

#[test]
fn the_keys_paint_in_a_pause() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right B Up Up Enter");
    assert_eq!((app.walls(), app.player(0)), (vec![(2, 4)], (2, 6)));
}

#[test]
fn a_game_that_was_left_can_be_resumed() {
    let mut app = Driver::with_script("");
    app.keys("F5 Right B Up Up Enter");
    app.keys("Escape Up Escape");
    assert!(app.playtest().is_none());
    app.keys("Ctrl+F5");
    assert_eq!((app.game().steps(), app.player(0)), (2, (2, 5)));
}

#[test]
fn a_game_starts_from_any_cell() {
    let mut app = Driver::with_script("down, fire");
    app.click("Play from a cell");
    app.drag(&[(7, 3)]);
    assert_eq!((app.player(0), app.history().step_count()), ((7, 3), 0));
}

#[test]
fn the_forecast_tints_the_cells_that_will_be_shot() {
    let mut app = Driver::with_script("down, fire");
    app.keys("F5");
    let danger = colours(&app.harness.ctx).error.gamma_multiply(0.16);
    assert!(!app.is_tinted(app.at((2, 5)), danger));
    app.click("Forecast the ghosts");
    assert!(app.is_tinted(app.at((2, 5)), danger));
    assert!(!app.is_tinted(app.at((3, 5)), danger));
}

#[test]
fn any_ghost_can_become_the_first() {
    let mut app = Driver::with_script("");
    app.keys(&format!("F5 Left Period {WIN}"));
    let tape = app.game().tape(1).clone();
    app.click("Make ghost 2 the first");
    assert_eq!(app.script(), "left\nwait\nright\nup\nfire\n");
    app.keys("F5");
    assert_eq!(app.game().tape(0), &tape);
}

#[test]
fn a_saved_replay_plays_the_same_game_at_another_frame_rate() {
    let mut app = Driver::with_script("");
    app.keys(&format!("F5 {WIN} Up Up"));
    app.pick_file("Ctrl+Shift+R", "win");
    let mut app = app.restarted();
    app.pick_file("Ctrl+O", "win.replay");
    assert_eq!(app.game().round(), 1);
    app.wait(4.5);
    assert_eq!((app.game().round(), app.game().steps(), app.player(0)), (2, 2, (1, 4)));
}

#[test]
fn a_replay_with_changed_moves_is_refused() {
    let mut app = Driver::with_script("");
    app.keys(&format!("F5 {WIN} Up Up"));
    app.pick_file("Ctrl+Shift+R", "win");
    let text = std::fs::read_to_string(app.path("win.replay")).unwrap();
    std::fs::write(app.path("forged.replay"), text.replace("up 2", "up 3")).unwrap();
    app.pick_file("Ctrl+O", "forged.replay");
    app.assert_shows("checksum does not match");
}

#[test]
fn play_only_fills_the_window_and_escape_brings_the_pause_menu() {
    let mut app = Driver::with_script("");
    app.keys("F11 Right");
    // The panel of the level's name and goal takes the rest of the width.
    assert_eq!(app.rect("Room").x_range(), Rangef::new(0.0, 1366.0 - 328.0));
    assert!(!app.shows("Pencil"));
    assert_eq!(app.player(0), (2, 6));
    app.click("Reduced motion");
    app.frame([Driver::key_event("Right", true)]);
    assert!(app.harness.run() < 20);
    app.keys("Escape");
    app.assert_shows("How to play");
    assert!(!app.shows("Pencil"));
    app.keys("Escape F11");
    app.assert_shows("Pencil");
    assert!(app.playtest().is_some());
}
