//! A floor being cleared, a sixtieth of a second at a time.

use std::{collections::VecDeque, sync::Arc};

use super::{Badge, Breed, Controls, Doing, Infected, Level, Officer, Role, Thing};
use crate::{
    engine::{Checksum, Digest, GameOver, Rng, Unplayable, Vector, vector},
    grid::{Area, Cell, Mask, Scent},
};

/// To the infected, a closed door is as bad as this many cells of the way, and a survivor seems this much farther than an officer.
const DOOR_TOLL: u32 = 7;
const HIDING: u32 = 7;
const STEPS_TO_A_SNIFF: u32 = 12;
const KIT: i32 = 40;
const BOX_OF_ROUNDS: u32 = 24;
const RESCUE_POINTS: u32 = 200;
const SOURCE_POINTS: u32 = 300;

/// Who goes in, and with what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Squad {
    pub first: Badge,
    pub second: Option<Badge>,
    /// Each officer's rounds beyond the usual, from the floors before.
    pub spare_rounds: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub officers: [Controls; 2],
    /// It counts only in the first step.
    pub squad: Option<Squad>,
}

impl Input {
    pub const WAIT: Self = Self { officers: [Controls::NONE; 2], squad: None };
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Attacked { from: Vector, to: Vector, spread: f32, is_shot: bool },
    Sprayed { from: Vector, way: Vector },
    Struck(Vector),
    Killed(Infected),
    Swiped(Infected),
    Hurt(Vector),
    Battered(Vector),
    Door,
    PickedUp(Vector, Thing),
    Rescued(Vector),
    Turned(Vector),
    PutOut(Vector),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Cleared,
    Overrun,
    TooFewLeft,
}

#[derive(Clone, Debug)]
pub(crate) struct Door {
    pub cell: Cell,
    /// At 0 it is broken, and stays open.
    pub strength: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Survivor {
    pub at: Vector,
    pub role: Role,
    pub health: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub at: Vector,
    pub is_great: bool,
    /// The puffs of foam that it still takes.
    pub fire: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub level: Arc<Level>,
    /// The floor without its closed doors.
    pub open: Mask,
    pub officers: Vec<Officer>,
    pub infected: Vec<Infected>,
    pub doors: Vec<Door>,
    pub waiting: Vec<Survivor>,
    pub rescued: Vec<Survivor>,
    pub sources: Vec<Source>,
    /// The cells whose things are still there to pick up.
    pub supplies: Vec<Cell>,
    /// Where the leading officer has been, newest first. The rescued follow it.
    pub trail: VecDeque<Vector>,
    pub score: u32,
    pub ticks: u32,
    pub ending: Option<Ending>,
    pub(crate) scent: Arc<Scent>,
    rng: Rng,
}

impl State {
    pub const DOOR_STRENGTH: i32 = 80;
    /// What the janitor gives for each person whom he leads out, and the rounds that he brings.
    pub const BONUS: u32 = 500;
    pub const JANITORS_ROUNDS: u32 = 30;

    pub fn new(level: &Level, seed: u64) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;

        let mut state = Self {
            level: Arc::new(level.clone()),
            open: level.layout.room.floor().clone(),
            officers: Vec::new(),
            infected: Vec::new(),
            doors: Vec::new(),
            waiting: Vec::new(),
            rescued: Vec::new(),
            sources: Vec::new(),
            supplies: Vec::new(),
            trail: VecDeque::new(),
            score: 0,
            ticks: 0,
            ending: None,
            scent: Arc::default(),
            rng: Rng::new(seed),
        };
        for (cell, thing) in level.layout.things() {
            let (cell, at, is_great) = (*cell, cell.middle(), *thing == Thing::GreatSource);
            match *thing {
                Thing::Start => {
                    state.officers.push(Officer::new(Badge::default(), at, Officer::ROUNDS))
                }
                Thing::Exit => {}
                Thing::Door => state.doors.push(Door { cell, strength: Self::DOOR_STRENGTH }),
                Thing::Survivor(role, _) => state.waiting.push(Survivor { at, role, health: 60 }),
                Thing::Infected(breed) => {
                    state.infected.push(Infected::new(breed, at, Doing::Idle, level.menace))
                }
                Thing::Source | Thing::GreatSource => {
                    state.sources.push(Source { at, is_great, fire: if is_great { 24 } else { 8 } })
                }
                Thing::Extinguisher | Thing::Kit | Thing::Ammunition | Thing::Prop(_) => {
                    state.supplies.push(cell)
                }
            }
        }
        state.open.fill(state.doors.iter().map(|door| Area::of(door.cell)), false);
        Ok(state)
    }

    /// Whether the janitor will let them leave.
    pub fn is_cleared(&self) -> bool {
        self.sources.is_empty() && self.rescued.len() >= self.level.quota as usize
    }

    /// The survivors whom the infected hunt. They pass the dog by.
    pub(crate) fn quarry(&self) -> impl Iterator<Item = &Survivor> {
        self.waiting.iter().filter(|one| one.role != Role::Dog)
    }

    pub fn boss(&self) -> Option<&Infected> {
        self.infected.iter().find(|one| one.breed == Breed::Boss)
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Cleared)
    }

    /// In the order in which they were given.
    pub fn clues(&self) -> impl Iterator<Item = (Role, &str)> {
        self.rescued.iter().filter_map(|survivor| {
            match self.level.layout.get(Cell::under(survivor.at))? {
                Thing::Survivor(role, clue) if !clue.is_empty() => Some((*role, clue.as_str())),
                _ => None,
            }
        })
    }

    /// For each officer on the next floor.
    pub fn spare_rounds(&self) -> u8 {
        let left = self.officers.iter().map(|officer| officer.rounds).max().unwrap_or(0);
        (left.saturating_sub(Officer::ROUNDS) + Self::JANITORS_ROUNDS).try_into().unwrap_or(u8::MAX)
    }

    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.ending.is_some() {
            return Err(GameOver);
        }
        if let Some(squad) = input.squad.filter(|_| self.ticks == 0) {
            let (start, rounds) =
                (self.officers[0].at, Officer::ROUNDS + u32::from(squad.spare_rounds));
            let places = [start, self.open.walk(start, vector(0.0, 0.55))];
            self.officers = [squad.first]
                .into_iter()
                .chain(squad.second)
                .zip(places)
                .map(|(badge, at)| Officer::new(badge, at, rounds))
                .collect();
        }
        let mut events = Vec::new();
        for index in (0..self.officers.len())
            .filter(|&index| self.officers[index].is_up())
            .collect::<Vec<_>>()
        {
            self.walk(index, input.officers[index], &mut events);
            self.act(index, input.officers[index], &mut events);
            self.gather(index, &mut events);
        }
        self.sweep(&mut events);
        if self.ticks.is_multiple_of(STEPS_TO_A_SNIFF) {
            let officers =
                self.officers.iter().filter(|one| one.is_up()).map(|one| (Cell::under(one.at), 0));
            let survivors = self.quarry().map(|one| (Cell::under(one.at), HIDING));
            self.scent = Arc::new(Scent::new(
                self.level.layout.room.floor(),
                &self.open,
                DOOR_TOLL,
                officers.chain(survivors),
            ));
        }
        self.ticks = self.ticks.saturating_add(1);
        self.breed();
        self.move_infected(&mut events);
        self.judge();
        Ok(events)
    }

    /// To walk into a door opens it.
    fn walk(&mut self, index: usize, controls: Controls, events: &mut Vec<Event>) {
        let (way, officer) = (controls.way(), &mut self.officers[index]);
        (officer.busy, officer.hurt) =
            (officer.busy.saturating_sub(1), officer.hurt.saturating_sub(1));
        officer.foam = officer.foam.map(|foam| (foam + 1).min(Officer::FOAM));
        officer.is_walking = way != Vector::ZERO;
        officer.facing = if officer.is_walking && officer.busy == 0 { way } else { officer.facing };
        officer.at = self.open.walk(officer.at, way * Officer::SPEED);
        let (at, ahead) = (
            officer.at,
            [vector(way.x, 0.0), vector(0.0, way.y)]
                .map(|part| Cell::under(officer.at + part.with_length(0.45))),
        );
        if let Some(door) = ahead
            .into_iter()
            .find(|&cell| !self.open.contains(cell) && self.level.layout.room.is_free(cell))
        {
            self.swing_door(door, events);
        }
        let is_leading = self.officers.iter().position(Officer::is_up) == Some(index);
        if is_leading && self.trail.front().is_none_or(|last| !last.is_within(0.06, at)) {
            self.trail.push_front(at);
            self.trail.truncate(160);
        }
    }

    fn gather(&mut self, index: usize, events: &mut Vec<Event>) {
        let officer = &mut self.officers[index];
        self.supplies.retain(|&cell| {
            let Some(thing) =
                self.level.layout.get(cell).filter(|_| cell.middle().is_within(0.75, officer.at))
            else {
                return true;
            };
            match *thing {
                Thing::Kit if officer.health < Officer::HEALTH => {
                    officer.health = (officer.health + KIT).min(Officer::HEALTH)
                }
                Thing::Ammunition => officer.rounds += BOX_OF_ROUNDS,
                Thing::Extinguisher if officer.foam.is_none() => officer.foam = Some(Officer::FOAM),
                Thing::Prop(prop) if officer.prop.is_none() => {
                    officer.prop = Some((prop, prop.weapon().1))
                }
                _ => return true,
            }
            events.push(Event::PickedUp(cell.middle(), thing.clone()));
            false
        });
        for survivor in
            self.waiting.extract_if(.., |survivor| survivor.at.is_within(0.95, officer.at))
        {
            events.push(Event::Rescued(survivor.at));
            self.score += RESCUE_POINTS;
            self.rescued.push(survivor);
        }
    }

    fn sweep(&mut self, events: &mut Vec<Event>) {
        for one in self.infected.extract_if(.., |one| one.health <= 0) {
            self.score = self.score.saturating_add(one.breed.points());
            events.push(Event::Killed(one));
        }
        for source in self.sources.extract_if(.., |source| source.fire <= 0) {
            self.score += SOURCE_POINTS;
            events.push(Event::PutOut(source.at));
        }
        for survivor in self.waiting.extract_if(.., |survivor| survivor.health <= 0) {
            self.infected.push(Infected::new(
                Breed::Shambler,
                survivor.at,
                Doing::Stunned(90),
                self.level.menace,
            ));
            events.push(Event::Turned(survivor.at));
        }
        // A fallen officer's extinguisher passes to the other, or the floor could not be cleared.
        if let [first, second] = &mut self.officers[..]
            && first.is_up() != second.is_up()
        {
            let foam = first.foam.max(second.foam);
            (first.foam, second.foam) = (foam, foam);
        }
    }

    /// The sources take turns to bring out one more, while few are on the hunt.
    fn breed(&mut self) {
        let menace = self.level.menace;
        let hunters = || self.infected.iter().filter(|one| one.doing != Doing::Idle).count() as u32;
        // A boss needs most of the rounds that there are.
        let slowness = if self.boss().is_some() { 3 } else { 1 };
        if !self.sources.is_empty()
            && self.ticks.is_multiple_of(slowness * 1800 / (5 + menace))
            && hunters() < 4 + 2 * menace
        {
            let at = self.sources[self.rng.below(self.sources.len())].at;
            let breed =
                [Breed::Shambler, Breed::Shambler, Breed::Runner, Breed::Brute, Breed::Runner]
                    [self.rng.below((1 + menace as usize).min(5))];
            self.infected.push(Infected::new(breed, at, Doing::Recovering(45), menace));
        }
    }

    fn judge(&mut self) {
        // One must reach him, and the other be close behind.
        let is_reached = |exit: Cell| {
            let standing = || self.officers.iter().filter(|one| one.is_up());
            standing().any(|one| exit.middle().is_within(1.1, one.at))
                && standing().all(|one| exit.middle().is_within(3.5, one.at))
        };
        if !self.officers.iter().any(Officer::is_up) {
            self.ending = Some(Ending::Overrun);
        } else if self.waiting.len() + self.rescued.len() < self.level.quota as usize {
            self.ending = Some(Ending::TooFewLeft);
        } else if self.is_cleared()
            && self.level.layout.cells_with(|thing| *thing == Thing::Exit).any(is_reached)
        {
            self.ending = Some(Ending::Cleared);
            self.score = self.score.saturating_add(Self::BONUS * self.rescued.len() as u32);
        }
    }
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        self.officers.iter().for_each(|one| {
            sum.add(u64::from_le_bytes([
                one.x as u8,
                one.y as u8,
                one.fire.into(),
                one.uses.into(),
                0,
                0,
                0,
                0,
            ]))
        });
        if let Some(Squad { first, second, spare_rounds }) = self.squad {
            [first as u64, second.map_or(9, |badge| badge as u64), spare_rounds.into()]
                .into_iter()
                .for_each(|number| sum.add(number));
        }
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        let counts = [
            self.rescued.len(),
            self.waiting.len(),
            self.sources.len(),
            self.supplies.len(),
            self.open.count(),
        ];
        counts
            .into_iter()
            .map(|count| count as u32)
            .chain([self.score, self.ticks])
            .for_each(|number| sum.add(number.into()));
        let officers =
            self.officers.iter().map(|one| (one.at, one.health + 1000 * one.rounds as i32));
        for (at, figure) in officers.chain(self.infected.iter().map(|one| (one.at, one.health))) {
            at.digest(sum);
            sum.add(figure as u64);
        }
    }
}
