//! Tests of Exorcism in the engine's timeline and undo history.

use proptest::prelude::*;

use super::games::{any_game, digest, hall};
use crate::{
    engine::{History, Setup, Timeline},
    games::exorcism::rules::{Exorcism, Input, Level, script::Moves},
    grid::{Area, Cell, Orientation, Tile, tests::seeded_config},
};

fn timeline_after(level: &Level, moves: &str) -> Timeline<Exorcism> {
    let mut timeline = Timeline::new(level, Setup::default()).unwrap();
    for input in Moves::parse(moves).unwrap().inputs() {
        timeline.play(input).unwrap();
    }
    timeline
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn seeking_equals_playing((level, inputs) in any_game()) {
        let mut timeline = Timeline::<Exorcism>::new(&level, Setup::default()).unwrap();
        let mut digests = vec![digest(timeline.state())];
        for &input in inputs.iter().cycle().take(600) {
            if timeline.play(input).is_ok() {
                digests.push(digest(timeline.state()));
            }
        }
        for step in (0..digests.len()).rev().step_by(37) {
            timeline.seek(step);
            prop_assert_eq!(digest(timeline.state()), digests[step]);
        }
    }
}

#[test]
fn an_abandoned_line_is_a_branch_to_return_to() {
    let mut timeline = timeline_after(&hall(), "down 2, right, fire, wait 300");
    let end = digest(timeline.state());

    timeline.seek(2);
    timeline.play(Input::WAIT).unwrap();
    assert_eq!(timeline.len(), 3);
    assert_eq!(timeline.shared_steps(&timeline.branches()[0]), 2);

    timeline.switch_to_branch(0);
    assert_eq!(digest(timeline.state()), end);
    assert_eq!(timeline.round_starts(), [0, 4]);
    assert_eq!(timeline.branches()[0].inputs.len(), 3);
}

/// A game in the hall, and the hall with a new wall that stops the game's third step.
struct BlockedGame {
    level: Level,
    walled: Level,
    timeline: Timeline<Exorcism>,
}

fn blocked_game() -> BlockedGame {
    let level = Level { script: "up, wait, left, fire".into(), ..hall() };
    let timeline = timeline_after(&level, "right, down 2, wait 3");
    let mut walled = level.clone();
    walled.room.paint([Area::from_cell(Cell::new(2, 3))], Tile::Wall);
    BlockedGame { level, walled, timeline }
}

#[test]
fn a_changed_room_shows_the_first_step_that_differs() {
    let BlockedGame { walled, mut timeline, .. } = blocked_game();
    let difference = timeline.rebase(&walled).unwrap();
    assert_eq!(difference.map(|difference| difference.step), Some(3));
    assert_eq!(timeline.cursor(), 3);
    assert_eq!(timeline.len(), 4);
    assert_eq!(timeline.unplayable_inputs(), 2);
}

#[test]
fn changing_a_room_back_loses_no_input() {
    let BlockedGame { level, walled, mut timeline } = blocked_game();
    timeline.rebase(&walled).unwrap();
    timeline.rebase(&level).unwrap();
    assert_eq!(timeline.len(), 6);
    assert_eq!(timeline.unplayable_inputs(), 0);
}

#[test]
fn history_gives_back_a_turned_level() {
    let mut history = History::new(Level::starter());
    history.edit("Rotate", |level| level.turn(Orientation::CLOCKWISE));
    assert_eq!(&*history.level().script, "down 4\nfire\n");
    history.undo();
    assert_eq!(history.level(), &Level::starter());
}
