//! The editor and the game, driven through their real widgets.

use egui::Modifiers;

use super::BlocksUi;
use crate::{
    app::tests::{
        arcade::is_the_same_at_30_and_144,
        driver::{Driver, LEFT, RIGHT},
    },
    engine::{Game, Outcome, Setup, Timeline},
    formats::{BuiltInLevels, Notation},
    games::blocks::Blocks,
    profile::records::{Played, Seat},
};

const PIECES: &str = "game: \"blocks\", sequence: \"TSZIOJL\", afterwards: Repeat";

#[test]
fn a_game_and_its_replay_are_the_same_at_30_and_144_frames_a_second() {
    is_the_same_at_30_and_144::<BlocksUi>(
        PIECES,
        "Left Up ^Up ^Left Space ^Space C Down Z ^Down",
        "left, wait 9, left+cw, wait, left",
    );
}

#[test]
fn presses_within_one_frame_each_count_in_order_and_the_repeat_is_adjustable() {
    let mut app = Driver::with_fields(PIECES);
    app.keys("F5");
    app.wait(1.1);
    app.frame(
        ["Left", "Left", "Space", "Right"]
            .into_iter()
            .flat_map(|key| [true, false].map(|down| Driver::key_event(key, down))),
    );
    app.wait(0.2);
    assert!(
        Blocks::write_inputs(app.line::<BlocksUi>().inputs()).contains("left 2, drop, right, wait")
    );
    app.keys("F10 Up Right Right Escape");
    app.wait(1.1);
    app.lean("Left", 0.4);
    assert!(
        Blocks::write_inputs(app.line::<BlocksUi>().inputs())
            .contains("left, wait 9, left, wait 3, left")
    );
}

#[test]
fn losing_the_focus_pauses_and_a_rewind_marks_the_game() {
    let mut app = Driver::with_fields(PIECES);
    app.keys("F5");
    app.wait(2.0);
    for focused in [false, true] {
        let steps = app.line::<BlocksUi>().len();
        app.harness.input_mut().focused = focused;
        app.wait(1.5);
        assert!(steps > 50 && app.line::<BlocksUi>().len() == steps && app.shows("Paused"));
    }
    app.lean("Left", 0.1);
    app.harness.input_mut().time = Some(app.harness.ctx.time() + 4.0);
    app.frames(2);
    app.assert_shows("Paused");
    app.keys("Backspace");
    assert_eq!(app.line::<BlocksUi>().cursor() + 30, app.line::<BlocksUi>().len());
    (0..22).for_each(|_| app.lean("Space", 0.05));
    ["Topped out", "it does not rank", "A tower in"]
        .into_iter()
        .for_each(|words| app.assert_shows(words));
    app.keys("Enter");
    app.wait(1.1);
    (0..22).for_each(|_| app.lean("Space", 0.05));
    assert!(app.shows("1.  Guest") && app.shows("Stored as game 2"));
}

#[test]
fn statistics_come_from_the_players_own_ranked_games() {
    let mut app = Driver::with_fields(PIECES);
    let classic = crate::games::blocks::rules::Level {
        rules: crate::games::blocks::rules::Rules::Classic,
        ..Blocks::starter()
    };
    let timeline = Timeline::<Blocks>::new(&classic, Setup::default()).unwrap();
    let own =
        [1200, 800, 2600, 2000, 4100, 3500, 5200, 4600].map(|score| (score, Seat::guest(), false));
    for (score, seat, is_assisted) in own
        .into_iter()
        .chain([(90_000, Seat::guest(), true), (70_000, Seat::unregistered("Other"), false)])
    {
        let outcome = Outcome { score, ..Blocks::outcome(timeline.state()) };
        app.records()
            .store(
                &Played {
                    outcome,
                    is_finished: true,
                    ..Played::of(&timeline, vec![seat], is_assisted)
                },
                None,
            )
            .unwrap();
    }
    app.command("statistics…");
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
    app.keys("Down");
    app.assert_shows("NP-complete");
}

#[test]
fn a_puzzle_is_painted_solved_and_watched_and_the_bots_game_is_not_stored() {
    let mut app = Driver::with_fields("game: \"blocks\", speed: 0");
    app.gesture(
        &[app.rect("Column 1 row 1").center(), app.rect("Column 10 row 1").center()],
        LEFT,
        Modifiers::NONE,
    );
    app.assert_shows("Row 1 is full already");
    app.gesture(
        &[app.rect("Column 7 row 1").center(), app.rect("Column 10 row 1").center()],
        RIGHT,
        Modifiers::NONE,
    );
    for choice in ["Goal", "Clear the board", "Stop", "Add S"] {
        app.click(choice);
    }
    app.await_text("No way of placing these pieces meets the goal");
    app.click("Add I");
    app.await_text("It can be solved with 1 piece");
    app.click("Watch the bot");
    app.wait(2.5);
    assert!(app.shows("Goal met") && app.records().finished("blocks", None).unwrap().is_empty());
}
