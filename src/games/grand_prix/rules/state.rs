//! A race in progress, and what can be asked about it.
//!
//! The race starts when the starting *lights* go out. Until then the cars wait on the *grid*. A
//! car's *rival* is the other car. A car that *retires* is out of the race without finishing.

use std::sync::Arc;

use super::{car::Car, check::Survey, entry::Entry, level::Level, marshal::Marshal, track::Track};
use crate::engine::{Checksum, Digest, TICKS_PER_SECOND, Unplayable};

/// The steps from one starting light to the next.
pub(super) const STEPS_PER_LIGHT: u32 = 30;
/// The step at which the race starts: five lights come on in turn, and then all go out.
pub(super) const START_STEP: u32 = 6 * STEPS_PER_LIGHT;
/// The milliseconds without gaining ground after which a car retires, once its rival has finished.
const RETIREMENT_TIME: u32 = 20_000;

/// A race at one moment. A car is named by its index, 0 or 1.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub track: Arc<Track>,
    /// The number of laps in the race.
    pub laps: usize,
    /// The cars, of which there are one or two.
    pub cars: Vec<Car>,
    /// Whether one camera shows both cars.
    pub shares_camera: bool,
    /// The yellow flags, and the cars' conduct under them.
    pub marshal: Marshal,
    /// The steps taken, including those before the start.
    pub ticks: u32,
    /// The steps left for which the cars pass through each other, after a crash or after one is put
    /// back on the track.
    pub(super) intangible_steps: u32,
}

impl State {
    /// The most metres that two cars may be apart on a shared camera.
    pub const SHARED_VIEW_RANGE: f32 = 90.0;

    /// Starts a race with one default car on the grid, unless the level has errors.
    pub fn new(level: &Level) -> Result<Self, Unplayable> {
        let Survey { track, problems, .. } = level.survey();
        Unplayable::check(problems)?;
        let Some(track) = track else {
            unreachable!("a track that cannot be laid out is an error")
        };
        // A lone car starts 0 m from the centre line.
        let cars = vec![Car::on_grid(Entry::default(), 0.0, &track)];
        Ok(Self {
            track: Arc::new(track),
            laps: level.laps as usize,
            cars,
            shares_camera: false,
            marshal: Marshal::default(),
            ticks: 0,
            intangible_steps: 0,
        })
    }

    /// Returns the number of starting lights that are lit, or `None` once they have gone out.
    pub fn lights(&self) -> Option<u32> {
        (self.ticks < START_STEP).then_some(self.ticks / STEPS_PER_LIGHT)
    }

    /// Returns the milliseconds since the lights went out.
    pub fn clock(&self) -> u32 {
        let steps = u64::from(self.ticks.saturating_sub(START_STEP));
        (steps * 1000 / u64::from(TICKS_PER_SECOND)) as u32
    }

    /// Returns a car if it has completed all the laps.
    fn finisher(&self, car: usize) -> Option<&Car> {
        self.cars.get(car).filter(|car| car.timing.laps.len() >= self.laps)
    }

    /// Returns whether a car is in the race, and has neither finished nor retired.
    pub fn is_racing(&self, car: usize) -> bool {
        car < self.cars.len() && self.finisher(car).is_none() && !self.has_retired(car)
    }

    /// Returns whether a car has gained no ground for [`RETIREMENT_TIME`] since its rival finished.
    fn has_retired(&self, car: usize) -> bool {
        let Some(rival) = self.finisher(1 - car) else { return false };
        let idle_since = rival.timing.lap_start().max(self.cars[car].timing.last_gain());
        self.clock() > idle_since + RETIREMENT_TIME
    }

    pub fn is_over(&self) -> bool {
        !self.is_racing(0) && !self.is_racing(1)
    }

    /// Returns a car's race time in milliseconds, with its penalties, once it has finished.
    pub fn total_time(&self, car: usize) -> Option<u32> {
        self.finisher(car).map(|car| car.timing.lap_start() + car.timing.penalty)
    }

    /// Returns the car with the least race time, once the race is over.
    pub fn winner(&self) -> Option<usize> {
        if !self.is_over() {
            return None;
        }
        (0..self.cars.len()).min_by_key(|&car| self.total_time(car).unwrap_or(u32::MAX))
    }

    /// Returns the car that is ahead on the road, whatever the penalties.
    pub fn leader(&self) -> usize {
        match &self.cars[..] {
            [first, second] if second.distance(&self.track) > first.distance(&self.track) => 1,
            _ => 0,
        }
    }

    /// Returns whether the cars pass through each other, as they do for a while after an incident.
    pub fn is_intangible(&self) -> bool {
        self.intangible_steps > 0
    }
}

impl Digest for State {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.ticks.into());
        for car in &self.cars {
            car.entry.digest(sum);
            car.at.digest(sum);
            car.velocity().digest(sum);
            for split in &car.timing.splits {
                sum.add(split.time.into());
            }
            sum.add(car.timing.penalty.into());
            sum.add(car.wear.to_bits().into());
        }
    }
}
