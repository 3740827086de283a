//! Blocks and Starfall, in real time.

use std::{any::Any, fs};

use egui::{Event, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, LEFT, RIGHT};
use crate::{
    engine::{Game, Outcome, Setup, Timeline},
    formats::{BuiltInLevels, Notation},
    games::{
        blocks::{rules::Blocks, ui::BlocksUi},
        starfall::ui::StarfallUi,
    },
    profile::records::{Played, Seat},
    ui::document::{Document, GameUi, session::Session},
};

const PIECES: &str = "game: \"blocks\", sequence: \"TSZIOJL\", afterwards: Repeat";
const MOTHS: &str = "game: \"starfall\", waves: [(at: 0, kind: Moth, slots: [(4, 4), (5, 4)]), (at: 9, kind: Boss, waits: true, slots: [(4, 1)])]";

impl Driver {
    pub fn with_fields(fields: &str) -> Self {
        let mut app = Self::start();
        fs::write(app.path("mine.ron"), format!("(version: 1, name: \"Mine\", {fields})")).unwrap();
        app.drop_file("mine.ron");
        app
    }

    pub fn session<U: GameUi>(&self) -> &Session<U::Game> {
        &(self.harness.state().tab() as &dyn Any).downcast_ref::<Document<U>>().unwrap().session
    }

    pub fn line<U: GameUi>(&self) -> &Timeline<U::Game> {
        self.session::<U>().playtest.as_ref().unwrap().timeline()
    }

    /// Holds a key for some seconds.
    pub fn lean(&mut self, key: &str, seconds: f64) {
        self.frame([Self::key_event(key, true)]);
        self.wait(seconds);
        self.frame([Self::key_event(key, false)]);
    }

    /// A key goes down or up every sixth of a second, which both frame rates can mark.
    fn perform(&mut self, start: &str, keys: &str, frames_a_second: usize) {
        let (zero, per_beat) = (self.harness.ctx.time().ceil(), frames_a_second / 6);
        let beats: Vec<&str> =
            [start, "", "", "", "", "", ""].into_iter().chain(keys.split(' ')).collect();
        for frame in 0..=beats.len() * per_beat {
            self.harness.input_mut().time = Some(zero + frame as f64 / frames_a_second as f64);
            let beat = beats
                .get(frame / per_beat)
                .filter(|beat| frame % per_beat == 0 && !beat.is_empty());
            self.frame(
                beat.map(|beat| {
                    Self::key_event(beat.trim_start_matches('^'), !beat.starts_with('^'))
                }),
            );
        }
    }
}

fn is_the_same_at_30_and_144<U: GameUi>(fields: &str, keys: &str, shows: &str) {
    let written = |app: &Driver| U::Game::write_inputs(app.line::<U>().inputs());
    let json = |app: &Driver| {
        serde_json::to_string(&U::Game::state_json(app.line::<U>().state())).unwrap()
    };
    let [mut slow, quick] = [30, 144].map(|rate| {
        let mut app = Driver::with_fields(fields);
        app.perform("F5", keys, rate);
        app
    });
    assert_eq!(written(&slow), written(&quick));
    assert!(written(&slow).contains(shows), "{}", written(&slow));

    let played = json(&slow);
    slow.pick_file("Ctrl+Shift+R", "game");
    for rate in [30, 144] {
        let mut app = Driver::start();
        fs::copy(slow.path("game.replay"), app.path("game.replay")).unwrap();
        app.drop_file("game.replay");
        app.perform("", &" ".repeat(keys.len()), rate);
        assert_eq!((json(&app), written(&app)), (json(&slow), written(&slow)));
        assert_ne!(
            played,
            serde_json::to_string(&U::Game::state_json(&app.line::<U>().state_at(0))).unwrap()
        );
    }
}

#[test]
fn a_game_and_its_replay_are_the_same_at_30_and_144_frames_a_second() {
    is_the_same_at_30_and_144::<BlocksUi>(
        PIECES,
        "Left Up ^Up ^Left Space ^Space C Down Z ^Down",
        "left, wait 9, left+cw, wait, left",
    );
    is_the_same_at_30_and_144::<StarfallUi>(
        MOTHS,
        "Space Left Up ^Left ^Up Right ^Right ^Space",
        "fire 10, left+fire 10, left+up+fire 10",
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

#[test]
fn the_mouse_flies_and_fires_and_past_scores_are_on_screen() {
    let mut app = Driver::with_fields(MOTHS);
    let timeline = Timeline::<crate::games::starfall::rules::Starfall>::new(
        app.session::<StarfallUi>().history.level(),
        Setup::default(),
    )
    .unwrap();
    let outcome = Outcome { score: 4321, ..Outcome::default() };
    app.records()
        .store(
            &Played {
                outcome,
                is_finished: true,
                ..Played::of(&timeline, vec![Seat::unregistered("Ace")], false)
            },
            None,
        )
        .unwrap();
    app.keys("F5");
    let aim = app.rect("Sky").lerp_inside(vec2(0.48, 0.7));
    app.frame([Event::PointerMoved(aim - vec2(5.0, 0.0))]);
    app.frame([Event::PointerMoved(aim), Driver::button(aim, LEFT, true, Modifiers::NONE)]);
    app.wait(5.0);
    let state = app.line::<StarfallUi>().state();
    assert!(state.ship.at.is_within(1.5, crate::engine::vector(153.6, 252.0)) && state.score >= 50);
    assert!(
        app.shows(&format!("Score {}", state.score))
            && app.paints_text("4,321")
            && app.paints_text("Ace")
    );
}

#[test]
fn waves_are_laid_out_drawn_previewed_and_played_from() {
    let mut app = Driver::with_fields(MOTHS);
    let level = |app: &Driver| app.session::<StarfallUi>().history.level().clone();
    app.click("Add a wave");
    app.gesture(
        &[app.rect("Slot 3, 1").center(), app.rect("Slot 1, 1").center()],
        LEFT,
        Modifiers::NONE,
    );
    app.click("Slot 5, 3 taken");
    app.click("Draw the path");
    let sky = app.rect("Sky");
    app.gesture(
        &[(0.9, 0.1), (0.7, 0.4), (0.3, 0.5)].map(|at| sky.lerp_inside(egui::Vec2::from(at))),
        LEFT,
        Modifiers::NONE,
    );
    app.keys("Left");
    let wave = &level(&app).waves[1];
    assert_eq!((wave.at, wave.slots.len(), wave.slots[7]), (180, 8, crate::Cell::new(0, 0)));
    assert_eq!(
        wave.path.iter().map(|point| (point.x, point.y)).collect::<Vec<_>>(),
        [(288, 36), (224, 144), (91, 180)]
    );

    let (block, time) = (app.rect("Wave 2: 8 moths").center(), app.rect("Time"));
    let ruler = app
        .harness
        .query_all_by_role(egui::Role::Slider)
        .map(|node| node.rect())
        .find(|rect| rect.width() > 400.0)
        .unwrap_or(time);
    app.gesture(&[block, block + vec2(ruler.width() * 0.4, 0.0)], LEFT, Modifiers::NONE);
    assert_eq!(level(&app).waves.iter().map(|wave| wave.at / 60).collect::<Vec<_>>(), [0, 9, 15]);
    let mut drawn = |share: f32| {
        app.gesture(&[ruler.lerp_inside(vec2(share, 0.05))], LEFT, Modifiers::NONE);
        app.shapes().count()
    };
    assert!(drawn(0.7) > drawn(0.45) + 50, "the moths are on show only after their time");

    let curve = app.rect("Difficulty curve");
    app.gesture(
        &[curve.lerp_inside(vec2(0.5, 0.5)), curve.lerp_inside(vec2(0.5, 0.85))],
        LEFT,
        Modifiers::NONE,
    );
    assert!(
        level(&app).difficulty.0.len() == 4
            && app.shows("The game gets easier after 10,000 points")
    );
    app.click("Play from this wave");
    app.wait(2.5);
    assert!(app.shows("Wave 3/3") && app.line::<StarfallUi>().state().enemies.len() == 8);
}
