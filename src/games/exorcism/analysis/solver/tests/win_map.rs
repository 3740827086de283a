//! Tests of the map of steps to win.

use proptest::prelude::*;

use super::{levels_across_a_word_boundary, steps_of_win, top_free_cell};
use crate::{
    games::exorcism::{
        analysis::{Budget, steps_to_win},
        rules::{Level, Placement, PlayerCount, State, tests::any_game},
    },
    grid::{Cell, Direction, Pose, tests::seeded_config},
};

/// Starts a game of a level with one player, who begins at `spawn`.
fn alone_at(level: &Level, spawn: Pose) -> State {
    let alone = Level {
        spawns: vec![spawn],
        players: PlayerCount::ONE,
        placement: Placement::InOrder,
        ..level.clone()
    };
    State::new(&alone).unwrap()
}

fn assert_map_agrees_with_solver(level: &Level, cells: impl Iterator<Item = Cell>) {
    let map = steps_to_win(&State::new(level).unwrap(), Budget::FULL).unwrap();
    for at in cells {
        let steps_facing = |facing| steps_of_win(&alone_at(level, Pose { at, facing }));
        let fewest = Direction::ALL.into_iter().filter_map(steps_facing).min();
        assert_eq!(map.get(at) as usize, fewest.unwrap_or(0), "at {at}");
    }
}

#[test]
fn the_map_crosses_the_boundaries_of_words_both_ways() {
    for level in levels_across_a_word_boundary() {
        assert_map_agrees_with_solver(&level, (58..70).map(|x| top_free_cell(&level.room, x)));
    }
}

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn the_map_holds_what_the_solver_finds_from_each_cell((level, _) in any_game()) {
        assert_map_agrees_with_solver(&level, level.room.floor().cells());
    }
}
