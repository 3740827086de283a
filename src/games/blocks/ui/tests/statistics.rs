//! Tests of the statistics page.

use crate::{
    app::{gamepad::PadButton, tests::driver::Driver},
    engine::{Game, Outcome, Setup, Timeline},
    formats::BuiltInLevels,
    games::blocks::{
        analysis::lore::FACTS,
        rules::{Blocks, Goal, Level, Rules},
    },
    grid::Direction,
    profile::records::{NewRecord, Seat},
    ui::input::commands::Control,
};

/// Scores that rise unevenly.
const RISING: [i64; 8] = [1200, 800, 2600, 2000, 4100, 3500, 5200, 4600];

pub(super) fn classic() -> Level {
    Level { name: "Old".into(), rules: Rules::Classic, ..Blocks::starter() }
}

pub(super) fn sprint() -> Level {
    Level { name: "Dash".into(), goal: Goal::Lines(40), is_timed: true, ..Blocks::starter() }
}

/// Returns a guest's lost game of 90 pieces in a minute, with the figures that the first release
/// stored.
pub(super) fn record(level: &Level, score: i64) -> NewRecord {
    let timeline = Timeline::<Blocks>::new(level, Setup::default()).unwrap();
    let mut outcome = Outcome { score, ..Blocks::outcome(timeline.state()) };
    outcome.figures.retain(|name, _| !["holds", "holes", "lines left"].contains(&name.as_str()));
    outcome.figures.extend([("pieces".into(), 90), ("ticks".into(), 3600), ("lines".into(), 4)]);
    NewRecord { outcome, is_finished: true, ..NewRecord::of(&timeline, vec![Seat::guest()], false) }
}

/// Returns a win on [`sprint`].
pub(super) fn win(seconds: i64, score: i64) -> NewRecord {
    let mut game = record(&sprint(), score);
    game.outcome.figures.remove(Outcome::UNTIMED);
    game.outcome.figures.extend([(Outcome::TIME.into(), seconds * 1000), ("won".into(), 1)]);
    game
}

/// Stores some games, and opens the page.
pub(super) fn open_with(games: impl IntoIterator<Item = NewRecord>) -> Driver {
    let mut app = Driver::with_fields("game: \"blocks\"");
    let mut records = app.records();
    for game in games {
        records.store(&game, None).unwrap();
    }
    app.command("statistics…");
    app
}

/// Opens the page on eight ranked classic games of the player's. Two far higher scores are stored
/// too, and must not count: one was assisted, and one is another player's.
pub(super) fn open_statistics() -> Driver {
    let others = [
        NewRecord { is_assisted: true, ..record(&classic(), 90_000) },
        NewRecord { seats: vec![Seat::unregistered("Other")], ..record(&classic(), 70_000) },
    ];
    open_with(RISING.map(|score| record(&classic(), score)).into_iter().chain(others))
}

#[track_caller]
fn assert_shows_all(app: &Driver, texts: &[&str]) {
    for words in texts {
        app.assert_shows(words);
    }
}

#[test]
fn progress_comes_from_the_players_own_ranked_games() {
    let texts = [
        "Games 8",
        "Average 3,000",
        "Median 3,050",
        "Best 5,200",
        "PPS 1.50",
        "You are improving, by about 602 points a game",
        "Last game: ",
    ];
    assert_shows_all(&open_statistics(), &texts);
}

#[test]
fn a_timed_level_is_judged_by_the_times_of_its_wins() {
    // The times fall, and so do the points.
    let wins = (0..8).map(|game| win(100 - 2 * game, 9000 - 500 * game));
    let app = open_with(wins.chain([record(&sprint(), 50_000)]));
    let texts = [
        "Won 8/9",
        "Average 1:33.000",
        "Median 1:33.000",
        "Best 1:26.000",
        "You are improving, by about 2.00 seconds a game",
    ];
    assert_shows_all(&app, &texts);
    assert!(app.paints_text("Time (lower is better)"), "the chart is of times");
}

#[test]
fn a_timed_level_with_only_losses_has_an_empty_chart() {
    let app = open_with([record(&sprint(), 100), record(&sprint(), 200)]);
    app.assert_shows("No times to chart after 2 games");
}

#[test]
fn without_games_the_chart_says_that_it_is_empty() {
    open_with([]).assert_shows("No games yet");
}

#[test]
fn games_on_other_levels_leave_a_trend_as_it_was() {
    let modern = RISING.map(|score| record(&Blocks::starter(), score));
    let others = [record(&classic(), 40), win(90, 70_000), record(&classic(), 300_000)];
    let mut app = open_with(modern.into_iter().chain(others));
    app.keys("Right");
    let texts = [
        "All levels",
        "You are improving at Untitled.",
        "Untitled, 8, 5,200, 3,000, improving",
        "Old, 2, 300,000, 150,020, too few",
        "Dash, 1, 1:30.000, 1:30.000, too few",
    ];
    assert_shows_all(&app, &texts);
}

#[test]
fn a_row_of_all_levels_leads_to_its_level() {
    let mut app = open_with([win(90, 0), record(&classic(), 40)]);
    app.click("Previous");
    app.click_containing("Dash, 1");
    app.assert_shows("Best 1:30.000");
}

#[test]
fn the_world_records_have_the_players_best_classic_score_on_their_chart() {
    let mut app = open_statistics();
    app.click("World records");
    let texts = ["Your best: 5,200", "October 2024: 29,486,164", "5,670 times your best"];
    assert_shows_all(&app, &texts);
}

#[test]
fn the_world_records_say_that_a_player_without_a_classic_game_is_not_among_them() {
    let mut app = open_with([record(&Blocks::starter(), 9000)]);
    app.click("World records");
    app.assert_shows("You are not on the chart yet");
}

#[test]
fn a_records_source_and_caveat_are_a_click_away() {
    let mut app = open_statistics();
    app.keys("Down Left");
    app.assert_shows("over 16,700,000, by Alex Thach");
    assert_eq!(["modified", "https://"].map(|words| app.shows(words)), [false; 2]);
    app.click_containing("show the source");
    assert_shows_all(&app, &["modified cartridge", "indiannewspapersociety.org"]);
}

#[test]
fn a_gamepad_reaches_a_records_source() {
    let mut app = open_statistics();
    let controls = [Control::Move(Direction::Down), Control::Move(Direction::Right), Control::Fire];
    app.press_pad(&controls.map(PadButton::Control));
    assert_shows_all(&app, &["April 2009: 999,999", "guinnessworldrecords.com"]);
}

#[test]
fn the_facts_are_shown_one_at_a_time() {
    let mut app = open_with([]);
    app.keys("Down Down");
    for index in 0..FACTS.len() {
        let shown: Vec<_> =
            (0..FACTS.len()).filter(|&fact| app.shows(FACTS[fact].text.text())).collect();
        assert_eq!(shown, [index]);
        app.keys("Right");
    }
}

#[test]
fn enter_shows_a_facts_source() {
    let mut app = open_with([]);
    app.keys("Down Down");
    assert!(!app.shows("https://"), "the source is put away at first");
    app.keys("Enter");
    app.assert_shows(FACTS[0].source);
}
