//! Tests of the rules, and helpers for every test of Blocks.

mod check;
mod dealing;
mod handling;
mod movement;
mod scoring;

use super::{Blocks, Event, Level, State};
use crate::formats::{FileText, LevelFormat, Notation};

/// Reads the text of a level file.
pub(crate) fn read(text: &str) -> Level {
    Blocks::read_level(&FileText::new(text).unwrap()).unwrap().level
}

/// Returns the level whose file has these fields.
fn level(fields: &str) -> Level {
    read(&format!("(version: 1, game: \"blocks\", name: \"\", {fields})"))
}

/// Plays moves, and returns their events.
fn play(state: &mut State, moves: &str) -> Vec<Event> {
    Blocks::read_inputs(moves).unwrap().flat_map(|input| state.step(input).unwrap()).collect()
}

/// Returns the game after some moves on the level whose file has these fields.
pub(crate) fn played(fields: &str, moves: &str) -> State {
    let mut state = State::new(&level(fields), 0).unwrap();
    play(&mut state, moves);
    state
}

/// Returns the `stack` field of a level with one row many times over.
fn stack_of(row: &str, height: usize) -> String {
    format!("stack: [{}]", format!("\"{row}\",").repeat(height))
}
