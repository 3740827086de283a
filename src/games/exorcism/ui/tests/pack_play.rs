//! Playing a pack or a level as a game, and finding the progress again.

use std::{fs, sync::mpsc};

use egui::ViewportCommand;

use super::driver::small_level;
use crate::{
    app::{
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::Driver,
    },
    games::exorcism::{
        rules::{Goal, Guard, Level},
        ui::{ExorcismUi, settings::ExorcismSettings},
    },
    grid::{Direction, Pose},
    ui::{
        audio::Audio,
        input::commands::{Control, ExtraButton},
    },
};

/// Wins any of the rooms in three steps, which is par.
const WIN: &str = "Right Up Space";
/// Walks into the guard's beam.
const DIE: &str = "Up Up";
/// The levels of the pack.
const LEVELS: &str = r#"levels: ["a.ron", "b.ron", "c.ron"]"#;

/// Returns a room of one round. Its guard stands in the column `x`, and fires along row 4.
fn room(name: &str, x: i32) -> Level {
    let guard = Guard { pose: Pose::new(x, 4, Direction::Left), script: "fire 20".into() };
    let goal = Some(Goal { rounds: 1, par: Some(3) });
    Level { name: name.into(), goal, guards: vec![guard], ..small_level("") }
}

fn pack(fields: &str) -> String {
    format!(r#"(version: 1, name: "Night", author: "Ana", {fields})"#)
}

/// Starts the program to play a pack with these fields. `b.ron` holds `second`.
fn play_with(fields: &str, second: String) -> Driver {
    Driver::playing(&[
        ("game/night.pack", pack(fields)),
        ("game/a.ron", room("Attic", 8).to_ron()),
        ("game/b.ron", second),
        ("game/c.ron", room("Crypt", 6).to_ron()),
    ])
}

fn play_pack(fields: &str) -> Driver {
    play_with(fields, room("Belfry", 7).to_ron())
}

/// Plays the pack until its first room is won.
fn after_one_win() -> Driver {
    let mut app = play_pack(LEVELS);
    app.keys(&format!("Enter {WIN}"));
    app
}

/// Starts the program again to play a pack, and goes to the map.
fn map_after_restart(app: Driver, file: &str) -> Driver {
    let mut app = app.restarted_to_play(file);
    app.click("Levels");
    app
}

#[test]
fn the_title_screen_has_the_name_and_the_author_and_nothing_of_the_editor() {
    let app = play_pack(LEVELS);
    app.assert_shows("by Ana");
    app.assert_shows("Start Attic");
    assert!(!app.shows("File"));
}

#[test]
fn enter_goes_from_the_title_through_every_level_to_the_ending() {
    let mut app = play_pack(LEVELS);
    app.keys("Enter");
    for name in ["Attic", "Belfry", "Crypt"] {
        assert_eq!(app.level_in_play(), name);
        app.keys(&format!("{WIN} Enter"));
    }
    app.assert_shows("The end");
    app.assert_shows("3 gold");
}

#[test]
fn chapters_and_cards_are_told_in_their_places() {
    let story = r#"story: [Chapter(before: "b.ron", title: "Üp"), Card(before: "b.ron", text: "One"),
        Card(before: "b.ron", text: "Two"), Card(text: "Dawn")]"#;
    let mut app = play_pack(&format!(r#"levels: ["a.ron", "b.ron"], {story}"#));
    app.keys(&format!("Enter {WIN} Enter"));
    app.assert_shows("Üp");
    app.assert_shows("One");
    app.keys("Enter");
    app.assert_shows("Two");
    app.keys(&format!("Enter {WIN} Enter"));
    app.assert_shows("Dawn");
    app.keys("Enter");
    app.assert_shows("The end");
}

#[test]
fn the_map_shows_medals_what_is_next_and_what_is_locked() {
    let mut app = play_pack(LEVELS);
    app.keys(&format!("Enter Period {WIN}"));
    app.click("Levels");
    app.assert_shows("1. Attic: silver medal");
    app.assert_shows("Silver medal · best 4 steps · par 3 steps");
    app.assert_shows("2. Belfry: next");
    app.assert_shows("3. Crypt: locked");
}

#[test]
fn a_click_on_the_map_plays_an_open_level_and_not_a_locked_one() {
    let mut app = map_after_restart(after_one_win(), "game/night.pack");
    app.click("3. Crypt: locked");
    app.assert_shows("Win the levels before it");
    app.click("1. Attic: gold medal");
    assert_eq!(app.level_in_play(), "Attic");
}

#[test]
fn the_map_of_a_thousand_levels_scrolls_to_the_selection() {
    let list = vec![r#""a.ron""#; 1000].join(",");
    let mut app = play_pack(&format!("levels: [{list}]"));
    app.click("Levels");
    assert!(!app.shows("1000. Attic"));
    app.keys("End");
    app.frames(2);
    app.assert_shows("1000. Attic: locked");
}

#[test]
fn continue_goes_on_after_a_restart() {
    let mut app = after_one_win().restarted_to_play("game/night.pack");
    app.click("Continue");
    assert_eq!(app.level_in_play(), "Belfry");
}

#[test]
fn progress_survives_renaming_reordering_and_moving_the_pack() {
    let app = after_one_win();
    fs::rename(app.path("game"), app.path("moved")).unwrap();
    fs::remove_file(app.path("moved/a.ron")).unwrap();
    fs::write(app.path("moved/loft.ron"), room("Loft", 8).to_ron()).unwrap();
    let text = r#"(version: 1, name: "Dusk", levels: ["c.ron", "b.ron", "loft.ron"])"#;
    fs::write(app.path("moved/dusk.pack"), text).unwrap();
    let app = map_after_restart(app, "moved/dusk.pack");
    app.assert_shows("1. Crypt: next");
    app.assert_shows("2. Belfry: open");
    app.assert_shows("3. Loft: gold medal");
}

#[test]
fn a_mended_room_keeps_its_medal_and_locks_nothing() {
    let app = after_one_win();
    fs::write(app.path("game/a.ron"), room("Attic", 5).to_ron()).unwrap();
    let mut app = map_after_restart(app, "game/night.pack");
    app.assert_shows("2. Belfry: next");
    app.keys("Left");
    app.assert_shows("Gold medal · the level has changed since");
}

#[test]
fn each_player_has_their_own_progress() {
    let mut app = after_one_win().restarted_to_play("game/night.pack");
    app.click("Player Guest");
    app.click("Bruno Sample");
    app.click("Play as this player");
    app.keys("Escape");
    app.assert_shows("Start Attic");
    app.click("Player Bruno Sample");
    app.click("Play as a guest");
    app.keys("Escape");
    app.assert_shows("Continue Belfry");
}

#[test]
fn starting_over_asks_first_and_then_erases_the_progress() {
    let mut app = after_one_win().restarted_to_play("game/night.pack");
    app.click("Start over…");
    app.keys("Enter");
    app.assert_shows("Continue Belfry");
    app.click("Start over…");
    app.click("Erase it");
    app.restarted_to_play("game/night.pack").assert_shows("Start Attic");
}

#[test]
fn undo_costs_no_medal() {
    for undo in ["Backspace", "Z", "Ctrl+Z"] {
        let mut app = play_pack(LEVELS);
        app.keys(&format!("Enter {DIE} {undo} {undo} {WIN}"));
        assert!(!app.shows("rank"));
        app.click("Levels");
        app.assert_shows("1. Attic: gold medal");
    }
}

#[test]
fn a_death_offers_neither_the_next_level_nor_the_solvers_help() {
    let mut app = play_pack(LEVELS);
    app.keys(&format!("Enter {DIE}"));
    app.assert_shows("Take it back");
    for words in ["Next", "last chance", "could still be won", "Edit", "Forecast", "Records"] {
        assert!(!app.shows(words), "{words}");
    }
}

#[test]
fn a_forecast_that_is_on_in_the_editor_is_not_drawn() {
    let shapes_with_forecast = |steps| {
        let mut app = play_pack(LEVELS);
        app.harness.state_mut().context.settings.game_mut::<ExorcismSettings>().forecast = steps;
        app.keys("Enter");
        app.wait(1.0);
        app.shapes().count()
    };
    assert_eq!(shapes_with_forecast(5), shapes_with_forecast(0));
}

#[test]
fn how_to_play_lists_no_hint() {
    let mut app = play_pack(LEVELS);
    app.keys("Enter Shift+F1");
    app.assert_shows("Take a step back");
    assert!(!app.shows("Hint"));
}

#[test]
fn the_console_lists_the_hint_for_a_level_and_not_for_a_pack() {
    let mut app = Driver::start();
    app.open_console_at("Exorcism");
    app.click("Play");
    assert!(!app.shows("Hint"));
    app.keys("Up");
    app.assert_shows("Hint");
}

#[test]
fn a_broken_level_is_named_and_passed_over() {
    let mut app = play_with(LEVELS, "(version: 1, game:".into());
    app.keys(&format!("Enter {WIN} Enter"));
    app.assert_shows("b.ron is left out. The file is broken");
    app.keys(&format!("Enter {WIN} Enter"));
    app.assert_shows("The end");
}

#[test]
fn the_map_says_which_level_is_missing() {
    let mut app = play_pack(r#"levels: ["gone.ron", "a.ron"]"#);
    app.click("Levels");
    app.assert_shows("2. Attic: next");
    app.click("1. gone.ron: cannot be played");
    app.assert_shows("The file is missing");
}

#[test]
fn an_endless_level_blocks_neither_the_next_nor_the_ending() {
    let mut app = play_with(LEVELS, Level { goal: None, ..room("Belfry", 7) }.to_ron());
    app.keys(&format!("Enter {WIN} Enter Escape"));
    app.click("Next");
    app.keys(&format!("{WIN} Enter"));
    app.assert_shows("The end");
}

#[test]
fn the_pause_menu_restarts_the_level() {
    let mut app = play_pack(LEVELS);
    app.keys("Enter Right Escape");
    app.click("Restart");
    app.frames(2);
    assert_eq!(app.timeline::<ExorcismUi>().cursor(), 0);
}

#[test]
fn a_level_by_itself_has_a_title_an_ending_and_a_way_to_quit() {
    let mut app = Driver::playing(&[("a.ron", room("Attic", 8).to_ron())]);
    app.keys(&format!("Enter {WIN} Enter"));
    app.assert_shows("1 gold");
    app.keys("Enter Escape Enter");
    assert!(app.window_commands.contains(&ViewportCommand::Close));
}

#[test]
fn a_gamepad_goes_by_the_map_takes_a_step_back_wins_and_goes_on() {
    let mut app = play_pack(LEVELS);
    let (pad, events) = mpsc::channel();
    app.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
    let [up, _, down, right, fire, _] = Control::ALL.map(PadButton::Control);
    let undo = PadButton::Extra(ExtraButton::TurnLeft);
    for button in [down, fire, fire, up, undo, right, up, fire, fire, PadButton::Start] {
        for pressed in [true, false] {
            pad.send(PadEvent { pad: 0, button, pressed }).unwrap();
            app.frames(2);
        }
        app.wait(0.7);
    }
    assert_eq!(app.level_in_play(), "Belfry");
    app.assert_shows("Paused");
}

#[test]
fn damaged_progress_is_reported_and_the_pack_still_plays() {
    let app = after_one_win();
    fs::write(app.path("home/progress/guest.ron"), "scribble").unwrap();
    let app = app.restarted_to_play("game/night.pack");
    assert!(app.paints_text("Your progress was damaged"));
    app.assert_shows("Start Attic");
}

#[test]
fn the_console_lists_a_saved_level_after_its_tab_is_closed() {
    let mut app = Driver::with_level(&room("Attic", 8), 1.0);
    app.keys("Ctrl+W");
    let mut app = app.restarted();
    app.open_console_at("Exorcism");
    app.click("Play");
    app.await_text("Attic yours");
    app.click("Attic yours");
    app.keys(WIN);
    app.assert_shows("Gold medal");
}

#[test]
fn the_console_lists_the_users_pack_and_continues_it() {
    let mut app = after_one_win().restarted();
    app.open_console_at("Exorcism");
    app.click("Play");
    app.await_text("Night your pack");
    app.click("Night your pack");
    app.assert_shows("Continue Belfry");
}

/// Starts the program to play a room whose quickest first win leaves a round that has none.
fn play_trap() -> Driver {
    let trap = include_str!("../../../../../levels/exorcism/the-long-night/the-priest-hole.ron");
    Driver::playing(&[("trap.ron", trap.into())])
}

#[test]
fn a_web_pages_worker_proves_that_a_round_has_no_win() {
    let mut app = play_trap();
    app.ask_a_worker();
    app.keys("Enter Period Period Period Space");
    app.assert_shows("This round has no win");
}

#[test]
fn a_round_that_the_last_one_made_unwinnable_says_so_until_it_is_taken_back() {
    let mut app = play_trap();
    app.keys("Enter Period Period Period Space");
    app.await_text("This round has no win");
    app.keys("Backspace");
    assert!(!app.shows("This round has no win"));
}
