//! A race in progress, a sixtieth of a second at a time.

use std::sync::Arc;

use super::{Car, Controls, Entry, Level, Offence, Track, marshal::Marshal};
use crate::engine::{Checksum, Digest, GameOver, TICKS_PER_SECOND, Unplayable, Vector};

/// Five lights come on, one in this many steps, and then all go out.
const LIGHT_TIME: u32 = 30;
const START: u32 = 6 * LIGHT_TIME;
/// A blow at this closing speed is an incident.
const CRASH_SPEED: f32 = 7.0;
/// In steps: how long two cars pass through each other after one is put back or they crash.
const INTANGIBLE: u32 = 150;
/// The stations behind the leader at which a car that has dropped out of view is put, and the share of its speed.
const REJOIN: (i32, f32) = (4, 0.9);

/// In milliseconds: once its rival has finished, a car that gains no ground for this long retires.
const PATIENCE: u32 = 20_000;

/// Who is racing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid {
    pub first: Entry,
    pub second: Option<Entry>,
    pub shares_camera: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub cars: [Controls; 2],
    /// It counts only before the lights go out.
    pub grid: Option<Grid>,
}

impl Input {
    pub const WAIT: Self = Self { cars: [Controls::NONE; 2], grid: None };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Light,
    Go,
    Sector { car: usize },
    Lap { car: usize },
    Contact(Vector),
    Penalty { car: usize, offence: Offence },
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub track: Arc<Track>,
    pub laps: usize,
    /// One or two.
    pub cars: Vec<Car>,
    pub shares_camera: bool,
    pub marshal: Marshal,
    pub ticks: u32,
    intangible: u32,
}

impl State {
    /// On a shared camera, two cars are never farther apart than this.
    pub const VIEW: f32 = 90.0;

    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        let (track, problems) = level.survey();
        Unplayable::check(problems)?;
        let Some(track) = track else {
            unreachable!("a track that cannot be laid out is an error")
        };
        let cars = vec![Car::on_grid(Entry::default(), 0.0, &track)];
        Ok(Self {
            track: Arc::new(track),
            laps: level.laps as usize,
            cars,
            shares_camera: false,
            marshal: Marshal::default(),
            ticks: 0,
            intangible: 0,
        })
    }

    /// None once they have gone out.
    pub fn lights(&self) -> Option<u32> {
        (self.ticks < START).then_some(self.ticks / LIGHT_TIME)
    }

    /// In milliseconds, since the lights went out.
    pub fn clock(&self) -> u32 {
        (u64::from(self.ticks.saturating_sub(START)) * 1000 / u64::from(TICKS_PER_SECOND)) as u32
    }

    fn finished(&self, car: usize) -> Option<&Car> {
        self.cars.get(car).filter(|car| car.timing.laps.len() >= self.laps)
    }

    pub fn is_racing(&self, car: usize) -> bool {
        let has_retired = |own: &Car| {
            self.finished(1 - car).is_some_and(|rival| {
                self.clock() > rival.timing.lap_start().max(own.timing.last_gain()) + PATIENCE
            })
        };
        self.finished(car).is_none() && self.cars.get(car).is_some_and(|own| !has_retired(own))
    }

    pub fn is_over(&self) -> bool {
        !self.is_racing(0) && !self.is_racing(1)
    }

    /// With its penalties, once it has finished.
    pub fn total(&self, car: usize) -> Option<u32> {
        self.finished(car).map(|car| car.timing.lap_start() + car.timing.penalty)
    }

    pub fn winner(&self) -> Option<usize> {
        (0..self.cars.len())
            .min_by_key(|&car| self.total(car).unwrap_or(u32::MAX))
            .filter(|_| self.is_over())
    }

    /// On the road, whatever the penalties.
    pub fn leader(&self) -> usize {
        usize::from(self.cars.get(1).is_some_and(|second| {
            second.distance(&self.track) > self.cars[0].distance(&self.track)
        }))
    }

    pub fn step(&mut self, input: Input) -> Result<Vec<Event>, GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        if let Some(grid) = input.grid.filter(|_| self.lights().is_some()) {
            let side =
                if grid.second.is_some() { self.track.station(-2).half_width / 2.0 } else { 0.0 };
            let entries = [grid.first].into_iter().chain(grid.second).zip([-side, side]);
            self.cars =
                entries.map(|(entry, offset)| Car::on_grid(entry, offset, &self.track)).collect();
            self.shares_camera = grid.shares_camera;
        }
        self.cars.iter_mut().zip(input.cars).for_each(|(car, controls)| car.press(controls));
        let (since, mut events) = (self.clock(), Vec::new());
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks <= START {
            events.extend(
                self.ticks.is_multiple_of(LIGHT_TIME).then_some(if self.ticks == START {
                    Event::Go
                } else {
                    Event::Light
                }),
            );
            return Ok(events);
        }

        let racing: Vec<usize> = (0..2).filter(|&car| self.is_racing(car)).collect();
        let (before, leader): (Vec<f32>, _) =
            (self.cars.iter().map(|car| car.distance(&self.track)).collect(), self.leader());
        self.marshal.tick();
        self.intangible = self.intangible.saturating_sub(1);
        racing.iter().for_each(|&car| self.drive(car, &mut events));
        if racing.len() == 2 {
            self.collide(&mut events);
            self.bring_back_straggler(&mut events);
        }
        for &index in &racing {
            let passed = self
                .cars
                .get(1 - index)
                .filter(|_| racing.len() == 2 && leader != index && self.leader() == index);
            if let Some(offence) = self.marshal.watch(index, &self.cars[index], passed, &self.track)
            {
                self.penalise(index, offence, &mut events);
            }
            self.time(index, before[index], since, &mut events);
        }
        Ok(events)
    }

    fn penalise(&mut self, car: usize, offence: Offence, events: &mut Vec<Event>) {
        self.cars[car].timing.penalty += offence.milliseconds();
        events.push(Event::Penalty { car, offence });
    }

    fn drive(&mut self, index: usize, events: &mut Vec<Event>) {
        let (car, track) = (&mut self.cars[index], &*self.track);
        let last = car.station;
        car.roll();
        car.station = track.nearest(last, car.at);
        if car.is_off(track) {
            car.put_back(last.min(car.station), 0.0, track);
            self.marshal.wave(track.sector(car.station));
            self.intangible = INTANGIBLE;
            self.penalise(index, Offence::LeftTrack, events);
        }
    }

    fn collide(&mut self, events: &mut Vec<Event>) {
        let [first, second] = &mut self.cars[..] else { return };
        if self.intangible > 0 {
            // They do not turn solid while one is inside the other.
            self.intangible =
                self.intangible.max(2 * u32::from(first.at.is_within(6.0, second.at)));
            return;
        }
        let (at, station) = (first.at.towards(second.at, 0.5), first.station);
        let Some(charges) = Car::collide([first, second]) else { return };
        events.extend((charges[0] + charges[1] > 0.5).then_some(Event::Contact(at)));
        if charges[0] + charges[1] > CRASH_SPEED {
            self.marshal.wave(self.track.sector(station));
            self.intangible = INTANGIBLE;
            self.penalise(usize::from(charges[1] > charges[0]), Offence::Collision, events);
        }
    }

    pub fn is_intangible(&self) -> bool {
        self.intangible > 0
    }

    fn bring_back_straggler(&mut self, events: &mut Vec<Event>) {
        let (leader, straggler) = (&self.cars[self.leader()], 1 - self.leader());
        if !self.shares_camera || leader.at.is_within(Self::VIEW, self.cars[straggler].at) {
            return;
        }
        let (station, speed, car) =
            (leader.station - REJOIN.0, leader.speed * REJOIN.1, &self.cars[straggler]);
        let saved = (station - car.station).max(0) as f32 * self.track.spacing()
            / leader.speed.max(car.speed).max(30.0);
        let car = &mut self.cars[straggler];
        car.put_back(station, speed, &self.track);
        car.timing.was_carried = true;
        self.intangible = INTANGIBLE;
        self.penalise(straggler, Offence::DroppedBack((saved * 1000.0) as u32), events);
    }

    fn time(&mut self, index: usize, from: f32, since: u32, events: &mut Vec<Event>) {
        let (now, car) = (self.clock(), &mut self.cars[index]);
        let (to, splits, laps) =
            (car.distance(&self.track), car.timing.splits.len(), car.timing.laps.len());
        let when = |line: f32| {
            since
                + ((now - since) as f32 * ((line - from) / (to - from).max(1e-3)).clamp(0.0, 1.0))
                    as u32
        };
        car.timing.note(to, when, car.wear, &self.track);
        events.extend((car.timing.splits.len() > splits).then_some(Event::Sector { car: index }));
        events.extend((car.timing.laps.len() > laps).then_some(Event::Lap { car: index }));
    }
}

fn digest_entry(Entry { chassis, tyres, downforce }: Entry, sum: &mut Checksum) {
    sum.add(chassis as u64 | (tyres as u64) << 8 | (downforce as u64) << 16);
}

impl Digest for Input {
    fn digest(&self, sum: &mut Checksum) {
        self.cars.iter().for_each(|car| {
            sum.add(u64::from_le_bytes(
                [car.throttle, car.brake, car.steer, 0, 0, 0, 0, 0].map(i8::cast_unsigned),
            ))
        });
        if let Some(grid) = self.grid {
            [grid.first].into_iter().chain(grid.second).for_each(|entry| digest_entry(entry, sum));
            sum.add(grid.shares_camera.into());
        }
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.ticks.into());
        for car in &self.cars {
            digest_entry(car.entry, sum);
            [car.at, car.velocity()].iter().for_each(|vector| vector.digest(sum));
            let times = car.timing.splits.iter().map(|&(time, _)| time);
            times
                .chain([car.timing.penalty, car.wear.to_bits()])
                .for_each(|number| sum.add(number.into()));
        }
    }
}
