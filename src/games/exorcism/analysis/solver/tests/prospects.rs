//! Tests of what is said about each spawn.

use crate::{
    games::exorcism::{
        analysis::{Budget, Prospects},
        rules::{Level, State},
    },
    grid::{Direction, Pose, Room, Size},
};

/// Returns a corridor with the ghost at its left end, and a spawn at (6, 1) for each facing.
fn corridor(script: &str, facings: &[Direction]) -> Level {
    Level {
        spawns: facings.iter().map(|&facing| Pose::new(6, 1, facing)).collect(),
        ghost: Some(Pose::new(1, 1, Direction::Right)),
        script: script.into(),
        ..Level::of_room("Corridor", Room::walled(Size::new(9, 3)))
    }
}

fn messages(level: &Level) -> Vec<String> {
    level.check().iter().map(ToString::to_string).collect()
}

#[test]
fn a_doomed_first_spawn_makes_the_round_unwinnable() {
    assert_eq!(
        messages(&corridor("fire", &[Direction::Right, Direction::Left])),
        [
            "Round 1 cannot be won: every player is shot by step 1, whatever they do",
            "Spawn 1 at (6, 1) cannot survive: it is shot within 1 step"
        ]
    );
}

#[test]
fn a_win_with_the_first_shot_gets_a_warning() {
    let level = corridor("wait, fire", &[Direction::Left, Direction::Right]);
    assert_eq!(messages(&level), ["Spawn 1 at (6, 1) wins with its first shot"]);
}

#[test]
fn the_quickest_and_the_slowest_win_are_found() {
    let start = State::new(&corridor("wait, fire", &[Direction::Left, Direction::Right])).unwrap();
    assert_eq!(Prospects::of(&start, Budget::FULL).win_range(), Some(1..=2));
}

#[test]
fn a_stalemate_is_explained() {
    let one_cell = Level {
        room: Room::walled(Size::new(3, 3)),
        spawns: vec![Pose::new(1, 1, Direction::Up)],
        ..corridor("", &[])
    };
    let message = &messages(&one_cell)[0];
    assert!(message.contains("can stay alive, but can never face the ghost"), "{message}");
}
