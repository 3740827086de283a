//! Tests of the simulated verdict in the editor.

use crate::{
    app::tests::driver::Driver,
    engine::{Game, GameResult},
    games::blocks::{rules::Blocks, ui::game_ui::BlocksUi},
};

/// A level that any bot wins with its first piece.
const EASY: &str = r#"game: "blocks", goal: Score(1)"#;
/// A level that no bot wins, since its pieces land before they can be steered.
const HOPELESS: &str = r#"game: "blocks", rules: Classic, speed: 29, goal: Lines(100)"#;

/// Opens a level, and waits until all three skills have played it.
fn judged(fields: &str) -> Driver {
    let mut app = Driver::with_fields(fields);
    app.await_that(|app| app.shows("Easy ") || app.shows("Medium ") || app.shows("Hard "));
    app
}

#[test]
fn an_easy_level_is_won_at_every_skill() {
    let app = judged(EASY);
    for words in
        ["Beginner: 10 of 10", "Expert: 10 of 10", "The bot wins 10 of 10, in 0:01", "Easy 1.0"]
    {
        app.assert_shows(words);
    }
    app.assert_shows("Ready to play");
}

#[test]
fn a_level_that_no_bot_wins_is_not_called_ready() {
    let app = judged(HOPELESS);
    app.assert_shows("The bot never wins, though a player may: it tops out");
    app.assert_shows("Hard 10.0");
    assert!(!app.shows("Ready to play"));
}

#[test]
fn the_verdict_follows_an_edit() {
    let mut app = judged(EASY);
    app.click("Goal");
    app.click("Lines");
    app.await_that(|app| app.shows("The bot wins") && !app.shows("in 0:01"));
}

#[test]
fn renaming_the_level_plays_no_games_again() {
    let mut app = judged(EASY);
    app.hold_work();
    app.keys("F2");
    app.type_text("Another");
    app.frames(3);
    app.assert_shows("Easy 1.0");
}

#[test]
fn no_frame_waits_for_the_bots() {
    let mut app = judged(EASY);
    app.hold_work();
    app.click("Raise the speed");
    app.assert_shows("Playing…");
    assert!(!app.shows("Easy 1.0"));
    app.release_work();
    app.await_text("Easy 1.0");
}

#[test]
fn a_tile_chooses_whose_games_are_shown() {
    let mut app = judged(r#"game: "blocks", goal: Lines(4)"#);
    app.click("See the games");
    let lane = |app: &Driver| app.name_containing("Watch game 1:");
    let average = lane(&app);
    app.click_containing("Expert: ");
    assert_ne!(lane(&app), average);
}

#[test]
fn a_click_on_a_lane_opens_that_game() {
    let mut app = judged(HOPELESS);
    app.click("Analysis");
    app.assert_shows("It tops out in 10 games");
    app.click_containing("Watch game 3: it tops out");
    app.await_that(|app| app.session::<BlocksUi>().playtest.is_some());
    let last = app.timeline::<BlocksUi>().last_state();
    assert_eq!(Blocks::outcome(&last).result, GameResult::Lost);
}

#[test]
fn a_level_with_errors_is_not_played() {
    let mut app = Driver::with_fields(r#"game: "blocks", afterwards: Stop"#);
    app.await_text("The bots play once the errors are mended");
}

#[test]
fn the_bots_can_be_switched_off_for_good() {
    let mut app = judged(EASY);
    app.command("Let bots judge each edit");
    assert!(!app.shows("Simulated games"));
    let mut app = app.restarted();
    app.drop_file("mine.ron");
    app.assert_shows("Ready to play");
    assert!(!app.shows("Simulated games"));
}
