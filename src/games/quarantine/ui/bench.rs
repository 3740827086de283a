//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use crate::{
    formats::BuiltInLevels,
    grid::{Cell, Room, Size},
};

/// Steps a floor of the largest size with 500 of the infected on the hunt, in a step that also finds their way anew.
pub fn crowded_quarantine() -> impl FnMut() -> usize {
    use crate::games::quarantine::rules::{
        Activity, Breed, Input, Level, Quarantine, State, Thing,
    };
    let horde = (0..500)
        .map(|nth| (Cell::new(50 + nth % 25, 50 + nth / 25), Thing::Infected(Breed::Shambler)));
    let things =
        horde.chain([(Cell::new(45, 60), Thing::Start), (Cell::new(1, 1), Thing::Exit)]).collect();
    let layout = crate::grid::Layout::new(
        Room::walled(Size::new(crate::grid::LONGEST_LAYOUT, crate::grid::LONGEST_LAYOUT)),
        things,
    );
    let mut start = State::new(&Level { quota: 0, layout, ..Quarantine::starter() }, 1).unwrap();
    start.infected.iter_mut().for_each(|one| one.activity = Activity::Hunting);
    (0..240).for_each(|_| _ = start.step(Input::WAIT).unwrap());
    move || {
        let mut state = start.clone();
        state.step(Input::WAIT).unwrap();
        state.infected.len()
    }
}
