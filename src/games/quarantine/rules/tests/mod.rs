//! Tests of the rules, and the small floors that they are played on.

mod blackout;
mod checks;
mod darkness;
mod doors;
mod endings;
mod hunting;
mod officers;
mod shortcuts;

use super::*;
use crate::{
    engine::vector,
    formats::{BuiltInLevels, Notation},
    grid::{Area, Cell, Layout, Room, Size, Tile},
};

/// Returns a corridor one cell wide, with an extinguisher at 1, the start at 3, the exit at 38,
/// and more things at the columns given.
fn corridor(things: &[(i32, Thing)]) -> Level {
    let ends = [(1, Thing::Extinguisher), (3, Thing::Start), (38, Thing::Exit)];
    let things =
        ends.iter().chain(things).map(|(x, thing)| (Cell::new(*x, 1), thing.clone())).collect();
    Level {
        quota: 0,
        rules: Ruleset::Classic,
        layout: Layout::new(Room::walled(Size::new(40, 3)), things),
        ..Quarantine::starter()
    }
}

/// Plays moves until they run out or the floor ends.
fn play(state: &mut State, moves: &str) {
    for input in Quarantine::read_inputs(moves).unwrap() {
        if state.step(input).is_err() {
            break;
        }
    }
}

/// Returns the state after some moves in a corridor.
fn played(things: &[(i32, Thing)], moves: &str) -> State {
    let mut state = State::new(&corridor(things), 1).unwrap();
    play(&mut state, moves);
    state
}

/// Returns the state after some moves in a corridor in a blackout.
fn played_in_the_dark(things: &[(i32, Thing)], moves: &str) -> State {
    let level = Level { rules: Ruleset::Blackout, ..corridor(things) };
    let mut state = State::new(&level, 1).unwrap();
    play(&mut state, moves);
    state
}

/// Adds a shambler that stands still and has its full health, some cells to the right of the first
/// officer.
fn add_shambler(state: &mut State, cells: f32) {
    let at = state.officers[0].at + vector(cells, 0.0);
    state.infected.push(Infected::new(Breed::Shambler, at, Activity::Recovering(9999), 1));
}

/// Returns a survivor who has a clue.
fn student() -> Thing {
    Thing::Survivor(Role::Student, "A clue".into())
}
