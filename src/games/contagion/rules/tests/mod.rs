//! Tests of the rules, and the plain city that they are played in.

mod checks;
mod enemies;
mod first_meal;
mod food;
mod forms;
mod traffic;

use super::*;
use crate::{
    engine::vector,
    formats::{BuiltInLevels, FileText, LevelFormat},
    grid::{Area, Cell, Layout, Room, Size, Tile},
};

const BITE: Input = Input { bite: true, ..Input::WAIT };

/// Returns an open city in which the dog starts at (20, 10). Its only entry is behind a wall so
/// long that nobody is in her way for a while. It has none of the rules that a level switches on.
fn plaza(things: &[(i32, i32, Thing)]) -> Level {
    let mut room = Room::walled(Size::new(100, 24)).into_outdoors();
    room.paint([Area::row(20, 1, 96)], Tile::Wall);
    let fixed = [(20, 10, Thing::Start), (1, 22, Thing::Entry(Force::Police))];
    let things =
        fixed.iter().chain(things).map(|&(x, y, thing)| (Cell::new(x, y), thing)).collect();
    Level {
        layout: Layout::new(room, things),
        growth: [100; 4],
        head_start: 0,
        has_easy_prey: false,
        has_solid_vehicles: false,
        ..Contagion::starter()
    }
}

/// Returns the built-in city.
fn la_boca() -> Level {
    Contagion::read_level(&FileText::new(Contagion::SHIPPED[0]).unwrap()).unwrap().level
}

/// Starts a level with the dog already in a form.
fn start_as(level: &Level, form: Form) -> State {
    let mut state = State::new(level, 1).unwrap();
    state.dog.form = form;
    state.dog.energy = form.max_energy();
    state
}

/// Starts the plaza with one enemy some cells to the right of the dog.
fn start_against(kind: EnemyKind, cells: f32, form: Form) -> State {
    let mut state = start_as(&plaza(&[]), form);
    state.enemies.push(Enemy::new(kind, state.dog.at + vector(cells, 0.0), Activity::Chasing));
    state
}

/// Holds an input for some steps, and returns their events.
fn hold(state: &mut State, input: Input, steps: u32) -> Vec<Event> {
    (0..steps).flat_map(|_| state.step(input).unwrap()).collect()
}
