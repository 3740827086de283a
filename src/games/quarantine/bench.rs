//! The work that `benches/` measures in this game. It is not part of the public API.
//!
//! A *floor* is a level, and the *infected* are the enemies. The *horde* is a block of them.

use super::rules::{Activity, Breed, Input, Level, Quarantine, Ruleset, State, Thing};
use crate::{
    formats::BuiltInLevels,
    grid::{Cell, Layout, MAX_LAYOUT_SIDE, Room, Size},
};

/// The number of the infected.
const HORDE_SIZE: i32 = 500;
/// The number of the infected in each row of the horde.
const HORDE_WIDTH: i32 = 25;
/// The steps that are played before the one that is measured. It is a multiple of the steps between
/// two of the infected's searches for a path, so the measured step includes one.
const WARM_UP_STEPS: u32 = 240;

/// Returns a function that steps a floor of the largest size with 500 of the infected on the hunt,
/// and returns their number. The step is one that also finds their way anew.
pub fn crowded_quarantine() -> impl FnMut() -> usize {
    let mut start = State::new(&crowded_floor(), 1).expect("the floor is playable");
    for infected in &mut start.infected {
        infected.activity = Activity::Hunting;
    }
    for _ in 0..WARM_UP_STEPS {
        start.step(Input::WAIT).expect("the officer outlasts the warm-up");
    }
    // They search again only when their prey is in another cell.
    start.officers[0].at.x -= 1.0;
    move || {
        let mut state = start.clone();
        state.step(Input::WAIT).expect("the game is not over");
        state.infected.len()
    }
}

/// Returns an open floor of the largest size, with a horde near the start.
fn crowded_floor() -> Level {
    let horde = (0..HORDE_SIZE).map(|index| {
        let cell = Cell::new(50 + index % HORDE_WIDTH, 50 + index / HORDE_WIDTH);
        (cell, Thing::Infected(Breed::Shambler))
    });
    let start_and_exit = [(Cell::new(45, 60), Thing::Start), (Cell::new(1, 1), Thing::Exit)];
    let room = Room::walled(Size::new(MAX_LAYOUT_SIDE, MAX_LAYOUT_SIDE));
    let layout = Layout::new(room, horde.chain(start_and_exit).collect());
    Level { quota: 0, rules: Ruleset::Classic, layout, ..Quarantine::starter() }
}
