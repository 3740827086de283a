//! How a race advances, a sixtieth of a second at a time.
//!
//! A *station* is one of the track's cross-sections, which are about 4 m apart. A *straggler* is a
//! car that has dropped out of a camera's view that both cars share. A car is *put back* when the
//! rules set it down on the centre line. Cars are *intangible* while they pass through each other.
//! A *sector* is one of the three timed parts of a lap. A car is named by its index, 0 or 1.

use super::{
    car::{Car, GRID_STATION},
    collision::collide,
    input::{Grid, Input},
    marshal::Offence,
    rule_set::RuleSet,
    state::{START_STEP, STEPS_PER_LIGHT, State},
};
use crate::engine::{GameOver, Vector};

/// The closing speed in m/s above which a touch is reported.
const CONTACT_SPEED: f32 = 0.5;
/// The closing speed in m/s above which a touch is a crash, with a yellow flag and a penalty.
const CRASH_SPEED: f32 = 7.0;
/// The steps for which two cars pass through each other after a crash, or after one is put back.
const INTANGIBLE_STEPS: u32 = 150;
/// The metres that two intangible cars must be apart before they can collide again, so that neither
/// is inside the other.
const SOLID_CLEARANCE: f32 = 6.0;
/// The number of stations behind the leader at which a straggler is put back.
const REJOIN_STATIONS: i32 = 4;
/// The share of the leader's speed at which a straggler is put back.
const REJOIN_SPEED_SHARE: f32 = 0.9;
/// A floor for the speed, in m/s, that is used to estimate the time a straggler saves by being put
/// back.
const LEAST_RECKONED_SPEED: f32 = 30.0;
/// A floor for the metres covered in a step, which are a divisor when the crossing of a line is
/// timed.
const LEAST_STEP_DISTANCE: f32 = 1e-3;

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// A starting light came on.
    Light,
    /// The lights went out.
    Go,
    /// A car completed a sector.
    Sector { car: usize },
    /// A car completed a lap.
    Lap { car: usize },
    /// The cars touched at this point.
    Contact(Vector),
    /// A car was given a time penalty.
    Penalty { car: usize, offence: Offence },
}

impl State {
    /// Advances the race by one step, and returns what happened.
    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        if let Some(grid) = input.grid
            && self.lights().is_some()
        {
            self.line_up(grid);
        }
        // The pedals move while the cars are held on the grid, too.
        for (car, controls) in self.cars.iter_mut().zip(input.cars) {
            car.apply_controls(controls);
        }
        let clock_before = self.clock();
        self.ticks = self.ticks.saturating_add(1);

        let mut events = Vec::new();
        if self.ticks > START_STEP {
            self.race(clock_before, &mut events);
        } else if self.ticks == START_STEP {
            events.push(Event::Go);
        } else if self.ticks.is_multiple_of(STEPS_PER_LIGHT) {
            events.push(Event::Light);
        }
        Ok(events)
    }

    /// Replaces the cars with a starting grid's. Two stand side by side, and a lone one centrally.
    fn line_up(&mut self, grid: Grid) {
        let track = &*self.track;
        let offset =
            if grid.second.is_some() { track.station(GRID_STATION).half_width / 2.0 } else { 0.0 };
        self.cars = vec![Car::on_grid(grid.first, -offset, track)];
        if let Some(second) = grid.second {
            self.cars.push(Car::on_grid(second, offset, track));
        }
        self.shares_camera = grid.shares_camera;
        if let Some(laps) = grid.laps {
            self.laps = laps.get().into();
        }
    }

    /// Moves, judges and times the cars that are racing, in a step after the start. `clock_before`
    /// is the race's clock before this step, in milliseconds.
    fn race(&mut self, clock_before: u32, events: &mut Vec<Event>) {
        let racing: Vec<usize> = (0..2).filter(|&car| self.is_racing(car)).collect();
        let are_both_racing = racing.len() == 2;
        let distances_before: Vec<f32> =
            self.cars.iter().map(|car| car.distance(&self.track)).collect();
        let leader_before = self.leader();

        self.marshal.tick();
        self.intangible_steps = self.intangible_steps.saturating_sub(1);
        for &car in &racing {
            self.drive(car, events);
        }
        if are_both_racing {
            self.resolve_contact(events);
            self.bring_back_straggler(events);
        }
        for &car in &racing {
            let has_passed = are_both_racing && leader_before != car && self.leader() == car;
            let passed = if has_passed { self.cars.get(1 - car) } else { None };
            if let Some(offence) = self.marshal.watch(car, &self.cars[car], passed, &self.track) {
                self.penalise(car, offence, events);
            }
            self.record_times(car, distances_before[car], clock_before, events);
        }
    }

    /// Adds an offence's time penalty to a car, and reports it.
    fn penalise(&mut self, car: usize, offence: Offence, events: &mut Vec<Event>) {
        self.cars[car].timing.penalty += offence.milliseconds();
        events.push(Event::Penalty { car, offence });
    }

    /// Moves a car. One that leaves the track is put back at rest, with no ground gained.
    fn drive(&mut self, index: usize, events: &mut Vec<Event>) {
        let track = &*self.track;
        let car = &mut self.cars[index];
        let station_before = car.station;
        car.advance(track.rules, self.marshal.enforced_limit(station_before, track));
        car.station = track.nearest(station_before, car.at);
        if car.is_off_track(track) {
            car.put_back(station_before.min(car.station), 0.0, track);
            car.timing.is_sector_spoilt |= track.rules == RuleSet::Modern;
            self.marshal.show_yellow(track.sector(car.station));
            self.intangible_steps = INTANGIBLE_STEPS;
            self.penalise(index, Offence::LeftTrack, events);
        }
    }

    /// Parts the cars if they touch on one deck, and penalises the one that caused a crash.
    fn resolve_contact(&mut self, events: &mut Vec<Event>) {
        let [first, second] = &mut self.cars[..] else { return };
        if self.intangible_steps > 0 {
            if first.at.is_within(SOLID_CLEARANCE, second.at) {
                // The next step counts one off before it looks, so two keep them intangible.
                self.intangible_steps = self.intangible_steps.max(2);
            }
            return;
        }
        if self.track.has_bridge_between(first.station, second.station) {
            return;
        }
        let midpoint = first.at.lerp(second.at, 0.5);
        let Some(impact) = collide(first, second) else { return };
        if impact.closing_speed() > CONTACT_SPEED {
            events.push(Event::Contact(midpoint));
        }
        if impact.closing_speed() > CRASH_SPEED {
            self.marshal.show_yellow(self.track.sector(first.station));
            self.intangible_steps = INTANGIBLE_STEPS;
            self.penalise(impact.culprit(), Offence::Collision, events);
        }
    }

    /// Carries a car that has dropped out of a shared camera's view to just behind the leader.
    fn bring_back_straggler(&mut self, events: &mut Vec<Event>) {
        let leader = &self.cars[self.leader()];
        let index = 1 - self.leader();
        let straggler = &self.cars[index];
        if !self.shares_camera || leader.at.is_within(Self::SHARED_VIEW_RANGE, straggler.at) {
            return;
        }
        let station = leader.station - REJOIN_STATIONS;
        let speed = leader.speed * REJOIN_SPEED_SHARE;
        let skipped = (station - straggler.station).max(0) as f32 * self.track.spacing();
        let saved_seconds = skipped / leader.speed.max(straggler.speed).max(LEAST_RECKONED_SPEED);

        let straggler = &mut self.cars[index];
        straggler.put_back(station, speed, &self.track);
        straggler.timing.is_sector_spoilt = true;
        self.intangible_steps = INTANGIBLE_STEPS;
        let saved_milliseconds = (saved_seconds * 1000.0) as u32;
        self.penalise(index, Offence::DroppedBack { saved_milliseconds }, events);
    }

    /// Times the lines that a car crossed in this step, as if it had moved at a steady speed.
    /// Before the step, the car had raced `distance_before` metres in `clock_before` milliseconds.
    fn record_times(
        &mut self,
        index: usize,
        distance_before: f32,
        clock_before: u32,
        events: &mut Vec<Event>,
    ) {
        let step_milliseconds = (self.clock() - clock_before) as f32;
        let car = &mut self.cars[index];
        let distance = car.distance(&self.track);
        let covered = (distance - distance_before).max(LEAST_STEP_DISTANCE);
        let time_at = |line: f32| {
            let share = ((line - distance_before) / covered).clamp(0.0, 1.0);
            clock_before + (step_milliseconds * share) as u32
        };
        let splits_before = car.timing.splits.len();
        let laps_before = car.timing.laps.len();
        car.timing.record_progress(distance, time_at, car.wear, &self.track);
        if car.timing.splits.len() > splits_before {
            events.push(Event::Sector { car: index });
        }
        if car.timing.laps.len() > laps_before {
            events.push(Event::Lap { car: index });
        }
    }
}
