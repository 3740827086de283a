//! What stands round the room in play: the banner, the cards, the level's goal and the lanes.

use egui::{Rect, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::{
    driver::small_level,
    reading::{play, with_guards},
};
use crate::{
    app::tests::driver::Driver,
    games::exorcism::rules::{Goal, Level},
};

/// Wins round 1 of [`level`] before its ghost fires.
const WIN: &str = "Right Up Space";
/// Loses that round.
const LOSE: &str = "Right Period Period Period Period";
/// The least window, a usual one, a tall one and a very wide one.
const WINDOWS: [Vec2; 4] =
    [vec2(720.0, 480.0), vec2(1366.0, 740.0), vec2(720.0, 1100.0), vec2(2400.0, 600.0)];

/// Returns the small level with a goal, whose ghost fires down its column in step 5.
fn level(rounds: usize) -> Level {
    Level {
        goal: Some(Goal { rounds, par: Some(4) }),
        notes: "Mind the draught.".into(),
        ..small_level("wait 3, down, fire")
    }
}

/// Returns the place of each widget whose name contains some words. There must be one.
#[track_caller]
fn places(app: &Driver, words: &str) -> Vec<Rect> {
    app.assert_shows(words);
    app.harness.query_all_by_label_contains(words).map(|node| node.rect()).collect()
}

/// Plays some keys in each window, in the editor and in the full window, and checks that the room
/// does not move, and that some texts are in the window but off the canvas.
fn assert_clear_of_room(level: &Level, keys: &str, texts: &[&str]) {
    for size in WINDOWS {
        for start in ["F5", "F11"] {
            let mut app = Driver::with_level(level, 1.0);
            app.harness.set_size(size);
            app.keys(start);
            app.frames(3);
            let canvas = app.rect("Room");
            app.keys(keys);
            app.frames(3);
            assert_eq!(app.rect("Room"), canvas, "after {start} in {size}");
            let window = app.harness.ctx.content_rect();
            for text in texts {
                for place in places(&app, text) {
                    let case = format!("{text} at {place}, after {start} in {size}");
                    assert!(!place.shrink(0.5).intersects(canvas), "{case} covers {canvas}");
                    assert!(window.contains_rect(place), "{case} is out of the window");
                }
            }
        }
    }
}

#[test]
fn the_banner_of_a_round_never_covers_the_room() {
    assert_clear_of_room(&level(2), WIN, &["Round 2: the crowned ghost"]);
}

#[test]
fn the_game_over_card_never_covers_the_room() {
    assert_clear_of_room(&level(2), LOSE, &["Game over", "Ghost 1 shot you", "Take it back"]);
}

#[test]
fn the_win_card_never_covers_the_room() {
    assert_clear_of_room(&level(1), WIN, &["Gold medal", "Play again"]);
}

#[test]
fn enter_takes_a_death_back() {
    let mut app = play(&level(2), &format!("F11 {LOSE}"));
    app.keys("Enter");
    assert_eq!((app.game().steps(), app.game().is_over()), (4, false));
}

#[test]
fn the_arrows_and_fire_play_again_after_a_death() {
    let mut app = play(&level(2), &format!("F5 {LOSE}"));
    app.wait(0.2);
    app.keys("Down Space");
    assert_eq!((app.game().steps(), app.game().is_over()), (0, false));
}

#[test]
fn a_shot_just_after_a_death_leaves_the_card_up() {
    play(&level(2), &format!("F5 {LOSE} Space")).assert_shows("Game over");
}

#[test]
fn keys_that_run_on_past_a_death_do_not_work_the_card() {
    let mut app = Driver::with_level(&level(2), 1.0);
    app.keys(&format!("F5 {LOSE}"));
    for key in ["Down", "Down", "Down", "Down", "Space"] {
        app.wait(0.3);
        app.keys(key);
    }
    app.assert_shows("Game over");
}

#[test]
fn the_card_comes_up_whichever_page_was_open() {
    let mut app = play(&level(2), "F5");
    app.click("History");
    app.keys(LOSE);
    app.assert_shows("Game over");
}

#[test]
fn the_full_window_shows_the_name_the_notes_the_goal_and_the_steps_against_par() {
    let app = play(&level(2), "F11 Right");
    for words in [
        "Small",
        "Mind the draught.",
        "Clear 2 rounds: 0 so far",
        "1 of par 4",
        "3 steps left for gold",
    ] {
        app.assert_shows(words);
    }
}

#[test]
fn at_par_the_next_medal_is_the_one_to_play_for() {
    play(&level(2), "F11 Up Up Up Up").assert_shows("2 steps left for silver");
}

#[test]
fn the_full_window_says_that_a_level_without_a_goal_is_endless() {
    play(&small_level(""), "F11").assert_shows("Survive as many rounds as you can");
}

#[test]
fn the_legend_has_guards_only_if_the_level_does() {
    let has_guards = |count| play(&with_guards(count, (7, 3)), "F11").shows("A guard fires too");
    assert_eq!([0, 1].map(has_guards), [false, true]);
}

#[test]
fn every_lane_is_whole_at_three_ghosts_and_at_thirty() {
    for ghosts in [3, 4, 9, 30] {
        let app = play(&with_guards(ghosts - 1, (7, 3)), "F5 Up");
        let strip = app.rect("Game timeline").y_range().expand(0.6);
        let lanes = places(&app, " lane");
        assert_eq!(lanes.len(), ghosts + 1);
        for lane in lanes {
            assert!(strip.contains(lane.top()), "{lane} begins outside {strip:?}");
            assert!(strip.contains(lane.bottom()), "{lane} ends outside {strip:?}");
        }
    }
}
