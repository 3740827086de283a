//! Tests of the card at the end of a game: its remark, its celebration and its pace.

use super::support::WARM_UP_SECONDS;
use crate::{
    app::tests::driver::Driver,
    engine::Game,
    games::blocks::{Blocks, analysis::Commentator, ui::game_ui::BlocksUi},
};

/// The fields of a timed level that one drop wins.
const ONE_DROP: &str = r####"game: "blocks", speed: 0, goal: Lines(1), timed: true, sequence: "I",
                             afterwards: Stop, stack: ["###....###"]"####;

/// Starts a game with a key, waits some seconds more than the warm-up, and plays other keys.
fn play(app: &mut Driver, start: &str, seconds: f64, keys: &str) {
    app.keys(start);
    app.wait(WARM_UP_SECONDS + seconds);
    app.keys(keys);
    app.wait(0.6);
    app.assert_shows("Stored as game");
}

/// Returns the remark on each stored game.
fn remarks(app: &Driver) -> Vec<String> {
    let games = app.records().finished_games(Blocks::ID, None).unwrap();
    let mut commentator = Commentator::default();
    games.iter().map(|game| commentator.remark_on(game).message().text()).collect()
}

#[test]
fn the_same_loss_gets_another_remark_after_a_restart_and_in_another_tab() {
    let mut app = Driver::with_fields(ONE_DROP);
    for (game, start) in ["F5", "F4", "F5"].into_iter().enumerate() {
        if game == 2 {
            app.drop_fields("copy.ron", ONE_DROP);
        }
        play(&mut app, start, 0.0, "Left Space");
        let shown: Vec<_> = remarks(&app).iter().map(|remark| app.shows(remark)).collect();
        assert_eq!(shown, Vec::from_iter((0..=game).map(|index| index == game)));
    }
}

#[test]
fn the_remark_stays_while_its_card_is_shown_and_the_statistics_repeat_it() {
    let mut app = Driver::with_fields(ONE_DROP);
    play(&mut app, "F5", 0.0, "Left Space");
    let remark = remarks(&app).remove(0);
    for _ in 0..5 {
        app.wait(0.1);
        app.assert_shows(&remark);
    }
    app.click("Statistics");
    app.assert_shows(&format!("Last game: {remark}"));
}

#[test]
fn a_first_time_and_a_quicker_one_are_celebrated_and_a_slower_one_is_not() {
    let mut app = Driver::with_fields(ONE_DROP);
    play(&mut app, "F5", 0.3, "Space");
    app.assert_shows("Your first time to beat!");
    play(&mut app, "F4", 0.0, "Space");
    app.assert_shows("New best on this level!");
    app.assert_shows("seconds off your best");
    play(&mut app, "F4", 0.2, "Space");
    assert!(!app.shows("New best"), "it was slower");
}

#[test]
fn a_loss_against_the_clock_shows_no_time_and_no_points() {
    let mut app = Driver::with_fields(ONE_DROP);
    play(&mut app, "F5", 0.0, "Left Space");
    app.assert_shows("No time");
}

#[test]
fn the_card_gives_the_pieces_per_second() {
    let mut app = Driver::with_fields(ONE_DROP);
    play(&mut app, "F5", 0.0, "Space");
    let steps = app.timeline::<BlocksUi>().len();
    app.assert_shows(&format!("{:.2} pieces per second", 60.0 / steps as f64));
}
