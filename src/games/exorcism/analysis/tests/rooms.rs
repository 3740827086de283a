//! What holds for every room of the built-in packs.

use super::shipped::{ShippedRoom, TWO_LANTERNS, rooms};
use crate::games::exorcism::{
    analysis::{Budget, FreeRound, Line, LineQuery, LineSolution},
    rules::{Level, Pin, PlayerCount, State},
};

/// The most words in a room's notes.
const MAX_NOTE_WORDS: usize = 24;

/// Returns the best line through some rounds, which the solver must prove to be the best.
#[track_caller]
fn proved_best_line(start: &State, rounds: usize) -> Line {
    match LineQuery::best_of(rounds).solve(start, Budget::FULL) {
        LineSolution::Solved { line, optimal: true } => line,
        other => panic!("{}: {other:?}", start.level().name()),
    }
}

/// Returns a room for two as one of its players would have it alone.
fn alone(room: &ShippedRoom, player: usize) -> State {
    let spawn = |round| room.start.spawns_of_round(round).unwrap()[player];
    let spawns = (1..=room.rounds).map(spawn).collect();
    State::new(&Level { players: PlayerCount::ONE, spawns, ..room.level.clone() }).unwrap()
}

#[test]
fn a_room_saves_to_the_same_bytes() {
    for room in rooms() {
        assert_eq!(room.level.to_ron(), room.text);
    }
}

#[test]
fn a_room_has_no_error_and_no_warning() {
    for room in rooms() {
        assert_eq!(room.level.check(), [], "{}", room.name());
    }
}

#[test]
fn a_room_has_short_notes() {
    for room in rooms() {
        let words = room.level.notes.split_whitespace().count();
        assert!((1..=MAX_NOTE_WORDS).contains(&words), "{}: {words} words", room.name());
    }
}

#[test]
fn a_room_has_a_look() {
    for room in rooms() {
        assert_ne!(room.level.look, None, "{}", room.name());
    }
}

#[test]
fn a_par_is_the_line_that_the_solver_proves_shortest() {
    for room in rooms() {
        assert_eq!(proved_best_line(&room.start, room.rounds).steps(), room.par, "{}", room.name());
    }
}

#[test]
fn the_first_pinned_game_wins_at_par() {
    for room in rooms() {
        let played = (room.gold.rounds(), room.gold.steps());
        assert_eq!(played, (room.rounds, room.par), "{}", room.name());
    }
}

#[test]
fn a_pin_is_as_the_editor_would_make_it() {
    for room in rooms() {
        for pin in room.level.pins.iter() {
            let again = Pin::new(pin.name.clone(), &room.start, &pin.inputs().unwrap());
            assert_eq!(*pin, again, "{}", room.name());
        }
    }
}

#[test]
fn nobody_dies_in_a_pinned_game() {
    for room in rooms() {
        for pin in room.level.pins.iter() {
            assert_eq!(pin.milestones.deaths, [0; 0], "{}", room.name());
        }
    }
}

#[test]
fn no_first_shot_wins_a_round_of_the_best_line_or_of_the_quickest_wins() {
    for room in rooms() {
        for line in [&room.gold, &room.chain().line] {
            for start in line.round_starts(&room.start).iter().take(room.rounds) {
                assert_eq!(FreeRound::at(start), None, "{}", room.name());
            }
        }
    }
}

#[test]
fn neither_of_two_players_can_make_par_alone() {
    for room in &TWO_LANTERNS.rooms {
        for player in 0..2 {
            let steps = proved_best_line(&alone(room, player), room.rounds).steps();
            assert!(steps > room.par, "{}: player {} takes {steps}", room.name(), player + 1);
        }
    }
}
