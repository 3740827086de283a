//! Playing a level that has guards or a goal, and the records of its wins.

use std::{fs, sync::mpsc};

use super::driver::small_level;
use crate::{
    app::{
        file_picker::Answer,
        gamepad::{Gamepads, PadButton, PadEvent},
        tests::driver::Driver,
    },
    formats::BuiltInLevels,
    games::exorcism::rules::{Exorcism, Goal, Guard, Level},
    grid::{Direction, Pose},
    ui::{
        audio::{Audio, Sound},
        input::commands::Control,
        style::theme::colours,
    },
};

/// Wins round 1 of the small level in three steps, when its ghost stands still.
const WIN: &str = "Right Up Space";

/// Returns the small level with a goal. Round 2 begins in line with its ghost, so one shot wins it.
fn with_goal(rounds: usize, par: Option<usize>) -> Level {
    let mut level = Level { goal: Some(Goal { rounds, par }), ..small_level("") };
    level.spawns.push(Pose::new(7, 6, Direction::Left));
    level
}

/// Returns a level with a guard at (8, 1) that does nothing, and one at (8, 4) that keeps firing
/// along its row.
fn guarded(level: Level) -> Level {
    let guard =
        |y, script: &str| Guard { pose: Pose::new(8, y, Direction::Left), script: script.into() };
    Level { guards: vec![guard(1, ""), guard(4, "fire 20")], ..level }
}

/// Starts the program on a level, and presses some keys.
fn play(level: &Level, keys: &str) -> Driver {
    let mut app = Driver::with_level(level, 1.0);
    app.keys(keys);
    app.frames(2);
    app
}

/// Wins a level of one round after waiting for some steps.
fn win_after_waiting(waits: usize, par: Option<usize>) -> Driver {
    play(&with_goal(1, par), &format!("F5 {}{WIN}", "Period ".repeat(waits)))
}

#[test]
fn the_scoreboard_shows_the_round_of_the_goal_and_the_steps_against_par() {
    let app = play(&with_goal(3, Some(12)), &format!("F5 {WIN} Up"));
    app.assert_shows("Round 2 of 3");
    app.assert_shows("Total 4 · par 12");
}

#[test]
fn a_win_at_par_earns_gold() {
    let app = win_after_waiting(1, Some(4));
    app.assert_shows("Gold medal");
    app.assert_shows("1 round won in 4 steps, at par");
    app.assert_shows("Silver: Up to 6 steps");
}

#[test]
fn a_slower_win_says_what_would_earn_the_next_medal() {
    for (waits, medal, advice) in [
        (3, "Silver medal", "2 steps fewer would earn gold"),
        (4, "Bronze medal", "1 step fewer would earn silver"),
    ] {
        let app = win_after_waiting(waits, Some(4));
        app.assert_shows(medal);
        app.assert_shows(advice);
    }
}

#[test]
fn a_win_without_a_par_has_no_medal() {
    let app = win_after_waiting(0, None);
    app.assert_shows("Level won");
    assert!(!app.shows("Gold"));
}

#[test]
fn a_win_is_neither_a_loss_nor_another_round() {
    let mut app = win_after_waiting(0, None);
    app.wait(0.8);
    app.assert_shows("Round 1 of 1");
    for words in ["Game over", "last chance", "Round 2", "Ghost 2 lane", "replays player"] {
        assert!(!app.shows(words), "{words}");
    }
    assert!(!app.paints_text("Round 2"));
}

#[test]
fn the_last_round_has_a_sound_of_its_own() {
    let mut app = play(&with_goal(2, None), "F5");
    let heard = app.listen();
    app.keys(&format!("{WIN} Space"));
    let is_tune = |sound: &Sound| matches!(sound, Sound::Fanfare | Sound::Victory);
    assert_eq!(
        heard.try_iter().filter(is_tune).collect::<Vec<_>>(),
        [Sound::Fanfare, Sound::Victory]
    );
}

#[test]
fn a_loss_says_how_much_of_the_goal_was_met() {
    let app = play(&guarded(with_goal(3, None)), &format!("F5 {WIN} Up Up"));
    app.assert_shows("1 of 3 rounds survived");
    app.assert_shows("Guard 2 shot you at step 2 of round 2");
}

#[test]
fn guards_are_named_apart_from_the_ghosts_of_the_rounds() {
    let app = play(&guarded(with_goal(3, None)), &format!("F5 {WIN}"));
    for words in ["Ghost 2 lane", "Guard 2 lane", "2 · replays player 1", "The first ghost"] {
        app.assert_shows(words);
    }
    app.assert_shows("Round 2: the crowned ghost replays your own round 1");
    assert!(!app.shows("Ghost 3"));
}

#[test]
fn the_first_ghost_glows_and_no_guard_does() {
    let app = play(&guarded(small_level("")), "F5");
    let glow = colours(&app.harness.ctx).ghost.gamma_multiply(0.14);
    let centres: Vec<_> = app
        .shapes()
        .filter_map(|shape| match shape {
            egui::Shape::Circle(circle) if circle.fill == glow => Some(circle.center),
            _ => None,
        })
        .collect();
    assert_eq!(centres, [app.at((2, 1))]);
}

#[test]
fn a_later_ghost_becomes_the_first_and_the_guards_stay() {
    let level = guarded(small_level(""));
    let mut app = play(&level, &format!("F5 {WIN}"));
    app.click("Make ghost 2 the first");
    assert_eq!(app.script(), "right\nup\nfire\n");
    assert_eq!(app.level().guards, level.guards);
}

#[test]
fn the_card_plays_again() {
    let mut app = win_after_waiting(0, Some(3));
    app.click("Play again");
    assert_eq!(app.game().total_steps(), 0);
}

#[test]
fn the_card_pins_the_win_and_the_file_keeps_that_it_won() {
    let mut app = win_after_waiting(0, Some(3));
    app.click("Pin it");
    app.assert_shows("Gold medal");
    let saved = Level::from_ron(&app.level().to_ron()).unwrap();
    assert!(saved.pins[0].milestones.is_won);
}

#[test]
fn the_card_saves_a_replay_that_wins_again() {
    let mut app = win_after_waiting(0, Some(3));
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("win")));
    app.click("Save the replay");
    app.await_that(|app| app.path("win.replay").exists());
    let mut app = app.restarted();
    app.pick_file("Ctrl+O", "win.replay");
    app.wait(3.0);
    app.assert_shows("Gold medal");
}

#[test]
fn the_arrows_and_enter_work_the_card() {
    let mut app = win_after_waiting(0, None);
    app.wait(0.7);
    app.keys("Right Right Right Right Enter");
    app.frames(2);
    assert!(app.playtest().is_none());
}

#[test]
fn one_shot_too_many_leaves_the_card_up() {
    let app = play(&with_goal(1, None), &format!("F5 {WIN} Space"));
    app.assert_shows("Level won");
}

#[test]
fn a_gamepad_goes_from_a_win_in_the_full_window_to_the_console() {
    let mut app = play(&with_goal(1, Some(3)), &format!("F11 {WIN}"));
    app.assert_shows("Gold medal");
    app.wait(0.7);
    let (pad, events) = mpsc::channel();
    app.harness.state_mut().attach_devices(Audio::default(), Gamepads(Some(events)));
    let right = Control::Move(Direction::Right);
    for control in [right, right, right, right, Control::Fire] {
        for pressed in [true, false] {
            pad.send(PadEvent { pad: 0, button: PadButton::Control(control), pressed }).unwrap();
            app.frames(2);
        }
    }
    assert!(!app.shows("Gold medal"));
    app.assert_shows("Players");
}

#[test]
fn a_level_that_is_chosen_in_the_console_can_be_won() {
    let mut app = Driver::with_level(&with_goal(1, Some(3)), 1.0);
    app.open_console_at("Exorcism");
    app.click("Play");
    app.click("Small");
    app.frames(2);
    app.keys(WIN);
    app.frames(2);
    app.assert_shows("Gold medal");
    app.assert_shows("Stored as game 1");
    app.click("Back to the console");
    assert!(!app.shows("Gold medal"));
}

/// Plays three games: a loss, a win in five steps and a win in three.
fn after_three_games() -> Driver {
    play(&guarded(with_goal(1, None)), &format!("F5 Up Up F4 Period Period {WIN} F4 {WIN}"))
}

#[test]
fn the_card_lists_the_earlier_wins_by_their_steps() {
    let app = after_three_games();
    let [best, next] = ["3 steps", "5 steps"].map(|steps| app.rect(steps).top());
    assert!(best < next, "{best} is not above {next}");
}

#[test]
fn the_console_ranks_wins_by_fewest_steps_and_above_losses() {
    let mut app = after_three_games();
    app.click("Records");
    for row in ["1.   3 steps", "2.   5 steps", "3.  0 rounds"] {
        app.assert_shows(row);
    }
}

#[test]
fn the_csv_has_the_winner_and_the_steps_of_each_win() {
    let mut app = after_three_games();
    app.click("Records");
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("table")));
    app.click("Export as CSV…");
    app.await_text("Exported");
    let table = fs::read_to_string(app.path("table.csv")).unwrap();
    for end in
        [r#""Guest",1,"1 round won in 3 steps",3,"yes""#, r#""",0,"0 of 1 round survived",2,"yes""#]
    {
        assert!(table.contains(end), "{end} is not in {table}");
    }
}

#[test]
fn games_on_an_earlier_version_of_a_built_in_level_stay_in_the_console() {
    const LOSE: &str = "F5 Left Left Left Left Left Period Period";
    let text = Exorcism::SHIPPED.iter().find(|text| text.contains("\"Four pillars\"")).unwrap();
    let mut earlier = Level::from_ron(text).unwrap();
    earlier.spawns[1] = Pose::new(5, 9, Direction::Right);
    let mut app = play(&earlier, LOSE);
    fs::write(app.path("present.ron"), text).unwrap();
    app.pick_file("Ctrl+O", "present.ron");
    app.keys(LOSE);
    app.frames(2);
    app.click("Records");
    app.keys("Right");
    app.assert_shows("2 of 2");
    app.assert_shows("Four pillars, until 2");
    app.click_containing("1.  ");
    app.frames(2);
    assert_eq!(app.playtest().unwrap().timeline().level(), &earlier);
}
