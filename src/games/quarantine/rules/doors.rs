//! How doors are opened, shut and broken down.
//!
//! An *officer* is a player's character. A door is open when its cell is in `State::open`. The
//! *infected* are the enemies.

use super::{Event, Infected, State};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell},
};

/// How far ahead of a walking officer a door opens, in cells.
const PUSH_REACH: f32 = 0.45;
/// How near to a door an officer must be to work it with the use key, in cells.
const USE_REACH: f32 = 1.5;
/// Half the side of the square round a door that must be empty for it to shut, in cells.
const DOORWAY_HALF_SIDE: f32 = 0.81;
/// How much farther an enemy's blow reaches against a door than against a person, in cells.
const BATTERING_MARGIN: f32 = 0.1;

impl State {
    /// Opens a closed door that an officer at `at` is walking into, along `direction`.
    pub(super) fn open_door_ahead(
        &mut self,
        at: Vector,
        direction: Vector,
        events: &mut Vec<Event>,
    ) {
        for along_axis in [vector(direction.x, 0.0), vector(0.0, direction.y)] {
            let cell = Cell::containing(at + along_axis.with_length(PUSH_REACH));
            let is_closed_door = !self.open.contains(cell) && self.level.layout.room.is_free(cell);
            if is_closed_door {
                self.swing_door(cell, events);
                return;
            }
        }
    }

    /// Returns the nearest unbroken door within reach, if it is closed or nobody is in its way.
    pub(super) fn usable_door(&self, at: Vector) -> Option<Cell> {
        let distance = |cell: &Cell| (cell.centre() - at).length();
        let door = self
            .doors
            .iter()
            .filter(|door| !door.is_broken() && door.cell.centre().is_within(USE_REACH, at))
            .map(|door| door.cell)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let is_blocked = self.open.contains(door) && self.is_doorway_occupied(door);
        if is_blocked { None } else { Some(door) }
    }

    /// Returns whether a door is open, with an officer on one side and a threat on the other.
    pub(super) fn would_shut_out(&self, door: Cell, officer: Vector, threat: Vector) -> bool {
        self.open.contains(door) && (threat - door.centre()).dot(officer - door.centre()) < 0.0
    }

    /// Returns whether an officer or one of the infected stands too near for a door to shut.
    fn is_doorway_occupied(&self, door: Cell) -> bool {
        let officers = self.officers.iter().map(|officer| officer.at);
        let infected = self.infected.iter().map(|infected| infected.at);
        officers.chain(infected).any(|at| {
            let offset = at - door.centre();
            offset.x.abs().max(offset.y.abs()) < DOORWAY_HALF_SIDE
        })
    }

    /// Opens a closed door, or shuts an open one.
    pub(super) fn swing_door(&mut self, door: Cell, events: &mut Vec<Event>) {
        let was_open = self.open.contains(door);
        self.open.fill([Area::from_cell(door)], !was_open);
        events.push(Event::DoorSwung);
    }

    /// Damages the first closed door within reach of a blow, and opens it for good if it breaks.
    pub(super) fn batter_door(&mut self, attacker: &Infected, events: &mut Vec<Event>) {
        let reach = attacker.breed.reach() + BATTERING_MARGIN;
        let Some(door) = self.doors.iter_mut().find(|door| {
            !self.open.contains(door.cell) && door.cell.centre().is_within(reach, attacker.at)
        }) else {
            return;
        };
        door.strength -= attacker.breed.damage();
        events.push(Event::Battered(door.cell.centre()));
        if door.is_broken() {
            self.open.fill([Area::from_cell(door.cell)], true);
        }
    }
}
