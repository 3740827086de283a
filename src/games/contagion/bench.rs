//! The work that `benches/` measures in this game. It is not part of the public API.

use super::rules::{
    Activity, Contagion, Enemy, EnemyKind, Food, Force, Input, Level, State, Thing,
};
use crate::{
    formats::BuiltInLevels,
    grid::{Cell, Layout, MAX_LAYOUT_SIDE, Room, Size},
};

/// The number of civilians, and also of enemies.
const CROWD_SIZE: i32 = 250;
/// The number in each row of a crowd.
const CROWD_WIDTH: i32 = 16;
/// The kinds of enemy, which take turns in their crowd.
const VEHICLES: [EnemyKind; 5] = [
    EnemyKind::Cyclist,
    EnemyKind::Motorbike,
    EnemyKind::PatrolCar,
    EnemyKind::Lorry,
    EnemyKind::Tank,
];

/// Returns a function that steps a city of the largest size with 250 civilians and 250 enemies, and
/// returns their number. The step is one that also finds the way to the dog anew.
pub fn crowded_contagion() -> impl FnMut() -> usize {
    let mut start = State::new(&crowded_city(), 1).expect("the city is playable");
    for (cell, kind) in crowd(63).zip(VEHICLES.into_iter().cycle()) {
        start.enemies.push(Enemy::new(kind, cell.centre(), Activity::Chasing));
    }
    move || {
        let mut state = start.clone();
        state.step(Input { bite: true, ..Input::WAIT }).expect("the game is not over");
        state.enemies.len() + state.meals.len()
    }
}

/// Returns an open city of the largest size, with a crowd of civilians near the start. Its one
/// entry, where enemies come in, is there only to make it playable.
fn crowded_city() -> Level {
    let civilians = crowd(42).map(|cell| (cell, Thing::Food(Food::Civilian)));
    let start_and_entry =
        [(Cell::new(60, 58), Thing::Start), (Cell::new(1, 1), Thing::Entry(Force::Army))];
    let room = Room::walled(Size::new(MAX_LAYOUT_SIDE, MAX_LAYOUT_SIDE)).into_outdoors();
    let layout = Layout::new(room, civilians.chain(start_and_entry).collect());
    // The newer rules are off, so that the work is the same as in every release.
    let starter = Contagion::starter();
    Level { layout, head_start: 0, has_easy_prey: false, has_solid_vehicles: false, ..starter }
}

/// Returns the cells of a crowd whose first column is `left`.
fn crowd(left: i32) -> impl Iterator<Item = Cell> {
    (0..CROWD_SIZE)
        .map(move |index| Cell::new(left + index % CROWD_WIDTH, 50 + index / CROWD_WIDTH))
}
