//! Tests of the rules, and helpers for every test of Starfall.

mod check;
mod combat;
mod falling_star;
mod waves;

use super::{Flight, Input, Level, Starfall, State};
use crate::formats::{BuiltInLevels, FileText, LevelFormat};

/// Reads the text of a level file.
pub(crate) fn read(text: &str) -> Level {
    Starfall::read_level(&FileText::new(text).unwrap()).unwrap().level
}

/// Returns the levels that come with the program.
pub(crate) fn built_in_levels() -> impl Iterator<Item = Level> {
    Starfall::SHIPPED.iter().map(|text| read(text))
}

/// Returns the level whose file has these fields.
fn level(fields: &str) -> Level {
    read(&format!("(version: 1, game: \"starfall\", name: \"\", {fields})"))
}

/// Starts a game with one enemy, whose wave has these fields, and then a moth that waits for it.
fn with_wave(fields: &str) -> State {
    let first = format!("(at: 0, slots: [(4, 4)], {fields})");
    let second = "(at: 1, waits: true, kind: Moth, slots: [(0, 0)])";
    State::new(&level(&format!("waves: [{first}, {second}]")), 1, 0).unwrap()
}

/// Steps a game, with the ship out of harm's way, until a condition holds.
fn wait_until(state: &mut State, condition: impl Fn(&State) -> bool) {
    while !condition(state) {
        assert!(state.ticks < 5000, "the condition never held");
        state.ship.invulnerable_steps = 2;
        state.step(Input::WAIT).unwrap();
    }
}

/// Steps a game until its first enemy is in sight and in this flight.
fn wait_for_flight(state: &mut State, flight: Flight) {
    wait_until(state, |state| {
        state.enemies.first().is_some_and(|enemy| enemy.flight == flight && enemy.is_in_sight())
    });
}
