//! Handles on the game's internals for `benches/`. Nothing here is promised to stay.

#![allow(missing_docs, clippy::unwrap_used, reason = "only our benchmarks call this")]

use crate::{
    formats::BuiltInLevels,
    grid::{Cell, Room, Size},
};

/// Steps a city of the largest size with 250 civilians and 250 hunters, in a step that also finds the way to her anew.
pub fn crowded_contagion() -> impl FnMut() -> usize {
    use crate::games::contagion::rules::{
        Activity, Contagion, Enemy, EnemyKind, Food, Force, Input, Level, State, Thing,
    };
    let crowd = |left: i32| (0..250).map(move |nth| Cell::new(left + nth % 16, 50 + nth / 16));
    let ends = [(Cell::new(60, 58), Thing::Start), (Cell::new(1, 1), Thing::Entry(Force::Army))];
    let things = crowd(42).map(|cell| (cell, Thing::Food(Food::Civilian))).chain(ends).collect();
    let room = Room::walled(Size::new(crate::grid::LONGEST_LAYOUT, crate::grid::LONGEST_LAYOUT));
    let layout = crate::grid::Layout::new(room.outdoors(), things);
    let mut start = State::new(&Level { layout, ..Contagion::starter() }, 1).unwrap();
    let kinds = [
        EnemyKind::Cyclist,
        EnemyKind::Motorbike,
        EnemyKind::PatrolCar,
        EnemyKind::Lorry,
        EnemyKind::Tank,
    ]
    .into_iter()
    .cycle();
    start.enemies.extend(
        crowd(63).zip(kinds).map(|(cell, kind)| Enemy::new(kind, cell.middle(), Activity::Chasing)),
    );
    move || {
        let mut state = start.clone();
        state.step(Input { bite: true, ..Input::WAIT }).unwrap();
        state.enemies.len() + state.meals.len()
    }
}
