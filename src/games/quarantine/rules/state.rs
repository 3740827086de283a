//! A floor in play, and what can be asked about it.
//!
//! A *floor* is a level: one storey of the building. An *officer* is a player's character, and
//! *rounds* are ammunition. A *source* is a burning light that brings out the infected until foam
//! puts it out. The *quota* is the number of survivors to rescue. The *janitor* waits at the exit
//! to lead them out. The *infected* are the enemies.

use std::{collections::VecDeque, sync::Arc};

use super::{
    Activity, Character, Infected, Level, Officer, Role, Thing, clearance::Clearance, crowd::Crowd,
    ruleset::Balance, scent::Scent,
};
use crate::{
    engine::{Checksum, Digest, Rng, Unplayable, Vector},
    grid::{Area, Cell, Mask, Regions},
};

/// The factor by which an officer's rounds are multiplied before their health is added, so that one
/// number in the checksum holds both.
const ROUNDS_CHECKSUM_FACTOR: i32 = 1000;

/// How a floor ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The officers did all that was asked, and reached the janitor.
    Cleared,
    /// Every officer lost all their health.
    Overrun,
    /// Too few survivors are left to meet the quota.
    TooFewLeft,
}

/// A door in play. [`State::open`] says whether it is open.
#[derive(Clone, Debug)]
pub(crate) struct Door {
    pub cell: Cell,
    /// The damage that it can still take. At 0 or less it is broken, and stays open.
    pub strength: i32,
    /// The strength that it began with.
    full_strength: i32,
}

impl Door {
    pub fn is_broken(&self) -> bool {
        self.strength <= 0
    }

    /// Returns its strength as a share of a new door's.
    pub fn strength_share(&self) -> f32 {
        self.strength as f32 / self.full_strength as f32
    }
}

/// A survivor in play.
#[derive(Clone, Debug)]
pub(crate) struct Survivor {
    /// The position where they wait. It stays the same after their rescue.
    pub at: Vector,
    pub role: Role,
    /// Their health. When it runs out they become one of the infected.
    pub health: i32,
    /// The step in which they were rescued, or 0 while they wait.
    pub rescue_step: u32,
}

impl Survivor {
    pub const MAX_HEALTH: i32 = 60;

    /// Returns whether the infected hunt them, as they do all but the dog.
    pub(super) fn is_prey(&self) -> bool {
        self.role != Role::Dog
    }
}

/// A source that is still burning.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub at: Vector,
    /// Whether it is the larger kind, which resists foam while a boss lives.
    pub is_great: bool,
    /// The puffs of foam that it still takes to put out.
    pub puffs_left: i32,
}

impl Source {
    /// The puffs of foam that put out an ordinary source.
    const PUFFS: i32 = 8;
    /// The puffs of foam that put out a great source.
    const GREAT_PUFFS: i32 = 24;
}

/// A floor in play.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub level: Arc<Level>,
    /// The cells that can be walked and seen through: the floor without its closed doors.
    pub open: Mask,
    /// The cells that the officers know of and can walk to. In a blackout that is the rooms that
    /// have been opened, and otherwise it is all of them.
    pub discovered: Mask,
    /// The positions of the exits.
    pub exits: Arc<[Vector]>,
    /// The one or two officers, with any who have fallen.
    pub officers: Vec<Officer>,
    pub infected: Vec<Infected>,
    /// The positions where bosses have been killed.
    pub fallen_bosses: Vec<Vector>,
    pub doors: Vec<Door>,
    /// The survivors who are still to be rescued.
    pub waiting: Vec<Survivor>,
    /// The survivors who follow the officers, in the order of their rescue.
    pub rescued: Vec<Survivor>,
    pub sources: Vec<Source>,
    /// The cells whose things are still there to pick up.
    pub supplies: Vec<Cell>,
    /// The positions where the leading officer has been, newest first. The rescued follow them.
    pub trail: VecDeque<Vector>,
    pub score: u32,
    /// The number of steps played.
    pub ticks: u32,
    /// How the floor ended, or `None` while it goes on.
    pub ending: Option<Ending>,
    /// The shortest way from each cell to the nearest officer or hunted survivor, which the
    /// infected follow.
    pub(super) scent: Arc<Scent>,
    /// The room round each cell when every door is shut.
    pub(super) clearance: Arc<Clearance>,
    pub(super) crowd: Crowd,
    /// The steps left for which the last shot wakes the infected from afar, in a blackout.
    pub(super) echo_steps: u32,
    pub(super) rng: Rng,
}

impl State {
    /// The points that the janitor gives for each survivor whom he leads out.
    pub const BONUS_PER_SURVIVOR: u32 = 500;

    /// Starts a floor, unless it has errors.
    pub fn new(level: &Level, seed: u64) -> Result<Self, Unplayable> {
        Unplayable::check(level.check())?;

        let exits = level.layout.cells_with(|thing| *thing == Thing::Exit).map(Cell::centre);
        let mut state = Self {
            level: Arc::new(level.clone()),
            open: level.layout.room.floor().clone(),
            discovered: Mask::default(),
            exits: exits.collect(),
            officers: Vec::new(),
            infected: Vec::new(),
            fallen_bosses: Vec::new(),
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
            clearance: Arc::default(),
            crowd: Crowd::default(),
            echo_steps: 0,
            rng: Rng::new(seed),
        };
        for (cell, thing) in level.layout.things() {
            state.place(thing, *cell);
        }
        state.open.fill(state.doors.iter().map(|door| Area::from_cell(door.cell)), false);
        state.clearance = Arc::new(Clearance::new(&state.open));
        let in_view = if state.is_blackout() { &state.open } else { level.layout.room.floor() };
        state.discovered = Regions::new(in_view).containing(Cell::containing(state.officers[0].at));
        Ok(state)
    }

    /// Returns the numbers of the floor's rules.
    pub fn balance(&self) -> &'static Balance {
        self.level.rules.balance()
    }

    /// Brings one of the level's things into play.
    fn place(&mut self, thing: &Thing, cell: Cell) {
        let at = cell.centre();
        match *thing {
            Thing::Start => {
                let rounds = self.balance().starting_rounds;
                self.officers.push(Officer::new(Character::default(), at, rounds));
            }
            Thing::Exit => {}
            Thing::Door | Thing::SignedDoor(_) => {
                let strength = self.balance().door_strength;
                self.doors.push(Door { cell, strength, full_strength: strength });
            }
            Thing::Survivor(role, _) => {
                let health = Survivor::MAX_HEALTH;
                self.waiting.push(Survivor { at, role, health, rescue_step: 0 });
            }
            Thing::Infected(breed) => {
                self.infected.push(Infected::new(breed, at, Activity::Idle, self.level.menace));
            }
            Thing::Source => {
                self.sources.push(Source { at, is_great: false, puffs_left: Source::PUFFS });
            }
            Thing::GreatSource => {
                self.sources.push(Source { at, is_great: true, puffs_left: Source::GREAT_PUFFS });
            }
            Thing::Extinguisher | Thing::Kit | Thing::Ammunition | Thing::Prop(_) => {
                self.supplies.push(cell);
            }
        }
    }

    /// Returns whether every source is out and the quota is met, so that the officers may leave.
    pub fn is_cleared(&self) -> bool {
        self.sources.is_empty() && self.rescued.len() >= self.level.quota as usize
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Cleared)
    }

    /// Returns the first boss that is alive.
    pub fn boss(&self) -> Option<&Infected> {
        self.infected.iter().find(|infected| infected.is_boss())
    }

    /// Returns whether a source resists foam, as a great one does while a boss lives.
    pub fn is_guarded(&self, source: &Source) -> bool {
        source.is_great && self.boss().is_some()
    }

    /// Returns the number of people who are still to be rescued. The dog is not counted.
    pub fn people_waiting(&self) -> usize {
        self.waiting.iter().filter(|survivor| survivor.role != Role::Dog).count()
    }

    /// Returns the clues, or lines of story, that the rescued gave: each with who gave it, in
    /// order.
    pub fn clues(&self) -> impl Iterator<Item = (&Survivor, &str)> {
        self.rescued.iter().filter_map(|survivor| {
            match self.level.layout.get(Cell::containing(survivor.at))? {
                Thing::Survivor(_, clue) if !clue.is_empty() => Some((survivor, clue.as_str())),
                _ => None,
            }
        })
    }

    /// Returns the rounds beyond the usual that each officer takes to the next floor. They are the
    /// best-stocked officer's surplus, and the janitor's gift.
    pub fn spare_rounds(&self) -> u8 {
        let most_left = self.officers.iter().map(|officer| officer.rounds).max().unwrap_or(0);
        let balance = self.balance();
        let spare = most_left.saturating_sub(balance.starting_rounds) + balance.janitors_rounds;
        spare.try_into().unwrap_or(u8::MAX)
    }

    /// Returns the positions of the officers who have not fallen.
    pub(super) fn standing_positions(&self) -> impl Iterator<Item = Vector> {
        self.officers.iter().filter(|officer| officer.is_standing()).map(|officer| officer.at)
    }

    /// Returns the positions of the survivors whom the infected hunt. Those in an unopened room
    /// are safe.
    pub(super) fn hunted_survivor_positions(&self) -> impl Iterator<Item = Vector> {
        let prey = self.waiting.iter().filter(|survivor| survivor.is_prey());
        prey.map(|survivor| survivor.at).filter(|&at| !self.is_hidden(at))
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
        for count in counts {
            sum.add(count as u64);
        }
        sum.add(self.score.into());
        sum.add(self.ticks.into());
        for officer in &self.officers {
            officer.at.digest(sum);
            sum.add((officer.health + ROUNDS_CHECKSUM_FACTOR * officer.rounds as i32) as u64);
        }
        for infected in &self.infected {
            infected.at.digest(sum);
            sum.add(infected.health as u64);
        }
        if self.is_blackout() {
            sum.add(self.discovered.count() as u64);
            for officer in &self.officers {
                officer.torch.digest(sum);
            }
        }
    }
}
