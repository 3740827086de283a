//! Tests of the statistics page.

use crate::{
    app::tests::driver::Driver,
    engine::{Game, Outcome, Setup, Timeline},
    formats::BuiltInLevels,
    games::blocks::rules::{Blocks, Level, Rules},
    profile::records::{NewRecord, Seat},
};

/// Opens the page on eight ranked classic games of the player's. Two far higher scores are stored
/// too, and must not count: one was assisted, and one is another player's.
fn open_statistics() -> Driver {
    let mut app = Driver::with_fields("game: \"blocks\"");
    let classic = Level { rules: Rules::Classic, ..Blocks::starter() };
    let timeline = Timeline::<Blocks>::new(&classic, Setup::default()).unwrap();
    let mut records = app.records();
    let mut store = |score, seat, is_assisted| {
        let outcome = Outcome { score, ..Blocks::outcome(timeline.state()) };
        let played = NewRecord::of(&timeline, vec![seat], is_assisted);
        records.store(&NewRecord { outcome, is_finished: true, ..played }, None).unwrap();
    };
    for score in [1200, 800, 2600, 2000, 4100, 3500, 5200, 4600] {
        store(score, Seat::guest(), false);
    }
    store(90_000, Seat::guest(), true);
    store(70_000, Seat::unregistered("Other"), false);
    app.command("statistics…");
    app
}

#[test]
fn progress_comes_from_the_players_own_ranked_games() {
    let app = open_statistics();
    for words in [
        "Games 8",
        "Average 3,000",
        "Median 3,050",
        "Best 5,200",
        "You are improving, by about 602 points a game",
        "Last game: ",
    ] {
        app.assert_shows(words);
    }
}

#[test]
fn world_records_are_compared_with_the_players_best_classic_score() {
    let mut app = open_statistics();
    app.click("World records");
    for words in [
        "5,200  your best classic score",
        "about 6,000,000",
        "Alex Thach (modified game)",
        "guinnessworldrecords.com",
        "192 times yours",
    ] {
        app.assert_shows(words);
    }
}

#[test]
fn the_down_arrow_leads_on_to_the_facts() {
    let mut app = open_statistics();
    app.click("World records");
    app.keys("Down");
    app.assert_shows("NP-complete");
}
