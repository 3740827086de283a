//! What can be seen in a blackout: the lamps, and the rooms that have been opened.
//!
//! An *officer* is a player's character, and the *infected* are the enemies. A *source* is a
//! burning light that spawns them. The *janitor* waits at the exit.

use super::{Activity, Event, Infected, Officer, Ruleset, State};
use crate::{
    engine::Vector,
    grid::{Area, Cell, Regions},
};

/// How far a torch shines, in cells.
const TORCH_REACH: f32 = 9.5;
/// The cosine of the angle between a torch's direction and the edge of its beam.
const BEAM_EDGE_COSINE: f32 = 0.8;
/// The same for the edge of the beam's bright core.
const BEAM_CORE_COSINE: f32 = 0.93;
/// How far the light that spills round an officer, or round the janitor, reaches, in cells.
const HALO_REACH: f32 = 2.8;
/// How far a source shines, in cells.
const SOURCE_REACH: f32 = 4.0;
/// How far a great source shines, in cells.
const GREAT_SOURCE_REACH: f32 = 8.0;
/// The share of a lamp's reach over which its light fades out.
const FADING_SHARE: f32 = 0.55;
/// How near to a door that is first opened the infected behind it are woken, in cells.
const STARTLING_REACH: f32 = 12.0;
/// The steps for which they then stand still.
const STARTLED_STEPS: u32 = 45;

/// Something that gives light.
#[derive(Clone, Copy)]
pub(crate) struct Lamp {
    pub at: Vector,
    /// How far it shines, in cells.
    pub reach: f32,
    /// The unit vector along its beam, or `None` if it shines all round.
    pub beam: Option<Vector>,
    /// Whether it has the violet light of a source.
    pub is_violet: bool,
}

impl Lamp {
    /// Returns a white light that shines all round.
    pub fn white(at: Vector, reach: f32) -> Self {
        Self { at, reach, beam: None, is_violet: false }
    }

    /// Returns a violet light that shines all round.
    pub fn violet(at: Vector, reach: f32) -> Self {
        Self { at, reach, beam: None, is_violet: true }
    }

    /// Returns an officer's torch.
    fn torch(officer: &Officer) -> Self {
        Self { at: officer.at, reach: TORCH_REACH, beam: Some(officer.torch), is_violet: false }
    }

    /// Returns how brightly it would light a point if there were no walls, from 0 to 1.
    pub fn brightness(self, point: Vector) -> f32 {
        if !point.is_within(self.reach, self.at) {
            return 0.0;
        }
        let offset = point - self.at;
        let by_distance = (1.0 - offset.length() / self.reach) / FADING_SHARE;
        let by_angle = self.beam.map_or(1.0, |beam| {
            let cosine = offset.with_length(1.0).dot(beam);
            (cosine - BEAM_EDGE_COSINE) / (BEAM_CORE_COSINE - BEAM_EDGE_COSINE)
        });
        by_distance.min(1.0) * by_angle.clamp(0.0, 1.0)
    }
}

impl State {
    /// Returns whether the floor is played by the rules of a blackout.
    pub fn is_blackout(&self) -> bool {
        self.level.rules == Ruleset::Blackout
    }

    /// Returns the lamps: each officer's torch and its spill, the janitor's, and the sources. A
    /// fallen officer's torch still shines.
    pub fn lamps(&self) -> impl Iterator<Item = Lamp> {
        let officers = self
            .officers
            .iter()
            .flat_map(|officer| [Lamp::torch(officer), Lamp::white(officer.at, HALO_REACH)]);
        let exits = self.exits.iter().map(|&exit| Lamp::white(exit, HALO_REACH));
        let sources = self.sources.iter().map(|source| {
            Lamp::violet(source.at, if source.is_great { GREAT_SOURCE_REACH } else { SOURCE_REACH })
        });
        officers.chain(exits).chain(sources)
    }

    /// Returns whether a position is in a room that has not been opened yet.
    pub fn is_hidden(&self, at: Vector) -> bool {
        self.is_blackout() && !self.discovered.contains(Cell::containing(at))
    }

    /// Returns whether the ground of a cell is known, as that of an opened room and of the walls
    /// and doors round it is.
    pub fn is_charted(&self, cell: Cell) -> bool {
        let around = Area::spanning(cell - Cell::new(1, 1), cell + Cell::new(1, 1));
        !self.is_blackout()
            || self.discovered.contains(cell)
            || (!self.open.contains(cell) && self.discovered.count_in(around) > 0)
    }

    /// Returns whether one of the infected shows, so that it can be aimed at. In a blackout it must
    /// be lit, unless it is a boss, which glows.
    pub fn is_visible(&self, infected: &Infected) -> bool {
        if !self.is_blackout() {
            return true;
        }
        let at = infected.at;
        let lights_it =
            |lamp: Lamp| lamp.brightness(at) > 0.0 && self.open.has_line_of_sight(lamp.at, at);
        !self.is_hidden(at) && (infected.is_boss() || self.lamps().any(lights_it))
    }

    /// Returns the doors that have never been opened, and lead from a known room to an unknown one.
    pub fn unexplored_doors(&self) -> impl Iterator<Item = Cell> {
        let floor = self.level.layout.room.floor();
        let is_known = |cell: Cell| self.discovered.contains(cell);
        self.doors.iter().map(|door| door.cell).filter(move |&door| {
            let sides = door.neighbours();
            !is_known(door)
                && sides.into_iter().any(is_known)
                && sides.into_iter().any(|side| floor.contains(side) && !is_known(side))
        })
    }

    /// Makes known all that can be walked to from a door that has just opened, and wakes the
    /// infected who were hidden near it.
    pub(super) fn discover_through(&mut self, door: Cell, events: &mut Vec<Event>) {
        if self.discovered.contains(door) {
            return;
        }
        let found = Regions::new(&self.open).containing(door).without(&self.discovered);
        for infected in &mut self.infected {
            if infected.activity == Activity::Idle
                && found.contains(Cell::containing(infected.at))
                && infected.at.is_within(STARTLING_REACH, door.centre())
            {
                infected.activity = Activity::Recovering(STARTLED_STEPS);
                events.push(Event::Startled(infected.at));
            }
        }
        self.discovered = self.discovered.union(&found);
    }
}
