//! How doors are opened, shut and broken down.
//!
//! An *officer* is a player's character. A door is open when its cell is in `State::open`. The
//! *infected* are the enemies.

use super::{Event, Infected, State};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell, Mask},
};

/// How far ahead of a walking officer a door opens, in cells.
const PUSH_REACH: f32 = 0.45;
/// How near to a door an officer must be to open it with the use key, in cells.
const OPENING_REACH: f32 = 1.5;
/// Half the side of the square round a door that must be empty for it to shut, in cells.
const DOORWAY_HALF_SIDE: f32 = 0.81;
/// Half the side of the smaller square that must be empty of the infected in a blackout, in cells.
const THRESHOLD_HALF_SIDE: f32 = 0.4;
/// The farthest from a cell's middle that a walker fits between two walls, in cells.
const MAX_SIDEWAYS_OFFSET: f32 = 0.19;
/// How far ahead of themselves an officer in a doorway counts as being, in cells.
const HEADING_LEAD: f32 = 0.3;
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
                self.open_door(cell, events);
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
            .filter(|door| !door.is_broken() && self.is_within_reach(door.cell, at))
            .map(|door| door.cell)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let is_blocked = self.open.contains(door) && self.is_doorway_blocked(door);
        if is_blocked { None } else { Some(door) }
    }

    /// Returns whether an officer at `at` is near enough to work a door. From beyond an arm's
    /// length they must be able to see the floor on one side of it.
    fn is_within_reach(&self, door: Cell, at: Vector) -> bool {
        let sees =
            |side: Cell| self.open.contains(side) && self.open.has_line_of_sight(at, side.centre());
        door.centre().is_within(OPENING_REACH, at)
            || (door.centre().is_within(self.balance().shutting_reach, at)
                && self.open.contains(door)
                && door.neighbours().into_iter().any(sees))
    }

    /// Returns whether a door is open, with an officer on one side and a threat on the other.
    pub(super) fn would_shut_out(&self, door: Cell, officer: Vector, threat: Vector) -> bool {
        self.open.contains(door) && (threat - door.centre()).dot(officer - door.centre()) < 0.0
    }

    /// Returns whether somebody keeps an open door from shutting. In a blackout only one of the
    /// infected does, on the very threshold, since a door that shuts pushes the others clear.
    fn is_doorway_blocked(&self, door: Cell) -> bool {
        let mut infected = self.infected.iter().map(|infected| infected.at);
        if self.is_blackout() {
            let has_room = door.neighbours().into_iter().any(|side| self.open.contains(side));
            return !has_room || infected.any(|at| is_in_square(door, THRESHOLD_HALF_SIDE, at));
        }
        let officers = self.officers.iter().map(|officer| officer.at);
        officers.chain(infected).any(|at| is_in_square(door, DOORWAY_HALF_SIDE, at))
    }

    /// Opens a closed door.
    pub(super) fn open_door(&mut self, door: Cell, events: &mut Vec<Event>) {
        self.open.fill([Area::from_cell(door)], true);
        events.push(Event::DoorSwung);
        self.discover_through(door, events);
    }

    /// Shuts an open door, and pushes whoever is in its way to the nearer side. An officer on the
    /// threshold goes to the side that they face.
    pub(super) fn shut_door(&mut self, door: Cell, events: &mut Vec<Event>) {
        self.open.fill([Area::from_cell(door)], false);
        events.push(Event::DoorSwung);
        for officer in &mut self.officers {
            officer.at = pushed_clear(&self.open, door, officer.at, officer.facing * HEADING_LEAD);
        }
        for infected in &mut self.infected {
            infected.at = pushed_clear(&self.open, door, infected.at, Vector::ZERO);
        }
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
            let cell = door.cell;
            self.open.fill([Area::from_cell(cell)], true);
            self.discover_through(cell, events);
        }
    }
}

/// Returns whether a position is in the square of some size round a door's middle.
fn is_in_square(door: Cell, half_side: f32, at: Vector) -> bool {
    let offset = at - door.centre();
    offset.x.abs().max(offset.y.abs()) < half_side
}

/// Returns the position of a walker once a door has shut: just outside it, if they were in its way.
/// They go to the open side that is nearest to `at + lead`.
fn pushed_clear(open: &Mask, door: Cell, at: Vector, lead: Vector) -> Vector {
    if !is_in_square(door, DOORWAY_HALF_SIDE, at) {
        return at;
    }
    let offset = at - door.centre();
    let sides = door.neighbours().into_iter().filter(|&side| open.contains(side));
    let ways = sides.map(|side| side.centre() - door.centre());
    let nearness = |way: &Vector| way.dot(offset + lead);
    let Some(way) = ways.max_by(|a, b| nearness(a).total_cmp(&nearness(b))) else { return at };
    let across = way.perpendicular();
    let sideways = offset.dot(across).clamp(-MAX_SIDEWAYS_OFFSET, MAX_SIDEWAYS_OFFSET);
    door.centre() + way * DOORWAY_HALF_SIDE + across * sideways
}
