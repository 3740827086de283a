//! Which enemies come into the city, when, and where.
//!
//! An *entry* is a cell where a *force* (the students, the police or the army) comes in. A *form*
//! is one of the five sizes that the dog grows through, and the *officers* are the four final
//! enemies. A *wave* is the enemies of one kind who arrive together.

use std::mem;

use super::{Activity, Enemy, EnemyKind, Event, Force, Form, State, Thing, enemy::Arrival};
use crate::{
    engine::{Vector, vector},
    grid::{Area, Cell},
};

/// An entry within this many cells of the dog is chosen only if there are too few others.
const TOO_NEAR: f32 = 6.0;
/// The number of the best entries from which one is drawn at random.
const ENTRY_CHOICES: usize = 2;
/// The steps for which the first of a wave waits at its entry.
const ARRIVAL_STEPS: u32 = 20;
/// The steps by which each member of a wave sets off after the one before it.
const CONVOY_GAP_STEPS: u32 = 45;
/// How far from a blocked entry a solid vehicle may come in instead, in cells along each axis.
const ENTRY_SPREAD: i32 = 2;
/// Where each officer lands, in cells from the dog.
const OFFICER_OFFSETS: [Vector; 4] =
    [vector(-8.0, -5.0), vector(8.0, -5.0), vector(-8.0, 5.0), vector(8.0, 5.0)];
/// The steps for which the officers wait after they land.
const LANDING_STEPS: u32 = 90;

/// The timetable of one kind of enemy.
struct Wave {
    kind: EnemyKind,
    /// The force whose entries it uses.
    force: Force,
    /// The first of the dog's forms that it comes for.
    min_form: Form,
    /// The steps from the start of each form to its first arrival. It is less than `interval`.
    delay: u32,
    /// The steps from one arrival to the next.
    interval: u32,
    /// The number that arrive together.
    size: usize,
    /// The most of its kind that may be in the city at a time.
    limit: usize,
}

/// The timetables of all enemies but the officers.
const WAVES: [Wave; 5] = [
    Wave {
        kind: EnemyKind::Cyclist,
        force: Force::Students,
        min_form: Form::Stray,
        delay: 60,
        interval: 270,
        size: 1,
        limit: 5,
    },
    Wave {
        kind: EnemyKind::Motorbike,
        force: Force::Police,
        min_form: Form::Hound,
        delay: 30,
        interval: 330,
        size: 1,
        limit: 4,
    },
    Wave {
        kind: EnemyKind::PatrolCar,
        force: Force::Police,
        min_form: Form::Hound,
        delay: 150,
        interval: 480,
        size: 1,
        limit: 3,
    },
    Wave {
        kind: EnemyKind::Lorry,
        force: Force::Army,
        min_form: Form::Beast,
        delay: 45,
        interval: 840,
        size: 3,
        limit: 6,
    },
    Wave {
        kind: EnemyKind::Tank,
        force: Force::Army,
        min_form: Form::Beast,
        delay: 210,
        interval: 660,
        size: 1,
        limit: 3,
    },
];

impl State {
    /// Brings in each wave that is due in this step.
    pub(super) fn send_waves(&mut self) {
        for wave in &WAVES {
            if self.is_due(wave)
                && let Some(entry) = self.choose_entry(wave.force)
            {
                self.send_wave(wave, entry);
            }
        }
        self.let_in_arrivals();
    }

    /// Sends the members of a wave to an entry. Solid ones come in one by one. Others all stand on
    /// it, and set off one by one.
    fn send_wave(&mut self, wave: &Wave, entry: Cell) {
        for member in 0..wave.size as u32 {
            let delay = CONVOY_GAP_STEPS * member;
            if self.level.has_solid_vehicles {
                let due = self.ticks.saturating_add(delay);
                self.arrivals.push(Arrival { kind: wave.kind, entry, due });
            } else {
                let wait = Activity::Recovering(ARRIVAL_STEPS + delay);
                self.enemies.push(Enemy::new(wave.kind, entry.centre(), wait));
            }
        }
    }

    /// Brings in each waiting vehicle whose turn has come, if there is room for it.
    fn let_in_arrivals(&mut self) {
        for arrival in mem::take(&mut self.arrivals) {
            if arrival.due <= self.ticks
                && let Some(cell) = self.room_near_entry(arrival)
            {
                let wait = Activity::Recovering(ARRIVAL_STEPS);
                self.enemies.push(Enemy::new(arrival.kind, cell.centre(), wait));
            } else {
                self.arrivals.push(arrival);
            }
        }
    }

    /// Returns the cell of street nearest to a vehicle's entry on which there is room for it.
    fn room_near_entry(&self, Arrival { kind, entry, .. }: Arrival) -> Option<Cell> {
        let cells = Area::from_cell(entry).grown(ENTRY_SPREAD)?.cells();
        cells
            .filter(|&cell| self.streets.contains(cell))
            .filter(|cell| self.open.has_line_of_sight(entry.centre(), cell.centre()))
            .filter(|cell| self.has_room_for(kind.clearance(), cell.centre()))
            .min_by_key(|cell| cell.manhattan_distance(entry))
    }

    /// Returns whether it is time for a wave, and the limit of its kind allows all of it.
    fn is_due(&self, wave: &Wave) -> bool {
        let Some(steps) = self.steps_in_form().checked_sub(self.head_start_steps()) else {
            return false;
        };
        if self.dog.form < wave.min_form || steps % wave.interval != wave.delay {
            return false;
        }
        let present = self.enemies.iter().filter(|enemy| enemy.kind == wave.kind).count();
        let waiting = self.arrivals.iter().filter(|arrival| arrival.kind == wave.kind).count();
        present + waiting + wave.size <= wave.limit
    }

    /// Picks at random one of a force's entries that are nearest to the dog without being too near.
    /// A force with no entry uses those of the others.
    fn choose_entry(&mut self, force: Force) -> Option<Cell> {
        let layout = &self.level.layout;
        let mut entries: Vec<Cell> =
            layout.cells_with(|&thing| thing == Thing::Entry(force)).collect();
        if entries.is_empty() {
            entries.extend(layout.cells_with(Thing::is_entry));
        }
        let dog = self.dog.at;
        entries.sort_by_key(|cell| {
            (cell.centre().is_within(TOO_NEAR, dog), cell.manhattan_distance(Cell::containing(dog)))
        });
        entries.truncate(ENTRY_CHOICES);
        entries.get(self.rng.below(entries.len())).copied()
    }

    /// Places the four officers round the dog, each on the free cell nearest to its offset.
    pub(super) fn send_officers(&mut self, events: &mut Vec<Event>) {
        let room = &self.level.layout.room;
        for (kind, offset) in EnemyKind::OFFICERS.into_iter().zip(OFFICER_OFFSETS) {
            let wanted = room.size().area().clamp(Cell::containing(self.dog.at + offset));
            let at = room.nearest_free(wanted).map_or(self.dog.at, Cell::centre);
            self.enemies.push(Enemy::new(kind, at, Activity::Recovering(LANDING_STEPS)));
        }
        self.officers_came = true;
        self.form_began = self.ticks;
        events.push(Event::OfficersCame);
    }
}
