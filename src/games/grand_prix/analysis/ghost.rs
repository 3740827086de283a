//! The *ghost*: a recording of an earlier lap, shown as a car to race against.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{TICKS_PER_SECOND, Vector},
    games::grand_prix::rules::{Input, Level, RuleSet, SECTORS, State},
};

/// Where the car was after one step of a lap.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Sample {
    /// The position, in metres.
    at: Vector,
    /// The unit vector along which the car pointed.
    heading: Vector,
    /// The metres into the lap.
    distance: f32,
    /// The seconds into the lap.
    seconds: f32,
}

/// Where a ghost is at one moment.
pub(crate) struct GhostPose {
    pub at: Vector,
    /// The unit vector along which it points.
    pub heading: Vector,
    /// The metres into the lap.
    pub distance: f32,
}

/// The recording of a race's best lap.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Ghost {
    /// The lap's time.
    pub milliseconds: u32,
    /// The best time of each sector (a timed part of the lap) in that race, in milliseconds. It is
    /// `None` for a sector that was never driven all the way.
    pub sectors: [Option<u32>; SECTORS],
    /// The rules that the lap was driven under.
    pub rules: RuleSet,
    /// One sample for each step of the lap.
    samples: Vec<Sample>,
}

impl Ghost {
    /// Replays a race and records the first car's best lap.
    ///
    /// Returns `None` if the race cannot be replayed, or if no lap was driven all the way.
    pub fn from_race(level: &Level, inputs: &[Input]) -> Option<Self> {
        let mut state = State::new(level).ok()?;
        let mut samples = Vec::new();
        let mut best = None;
        for &input in inputs {
            let laps_before = state.cars[0].timing.laps.len();
            let lap_start = state.cars[0].timing.lap_start();
            state.step(input).ok()?;
            let car = &state.cars[0];
            if state.lights().is_none() {
                samples.push(Sample {
                    at: car.at,
                    heading: car.heading,
                    distance: car.distance(&state.track) - laps_before as f32 * state.track.length,
                    seconds: (state.clock() - lap_start) as f32 / 1000.0,
                });
            }
            if let Some(lap) = car.timing.laps.get(laps_before) {
                let lap_samples = std::mem::take(&mut samples);
                if lap.is_driven && Some(lap.milliseconds) == car.timing.best_lap() {
                    best = Some((lap.milliseconds, lap_samples));
                }
            }
        }
        let (milliseconds, samples) = best?;
        let sectors = std::array::from_fn(|sector| state.cars[0].timing.best_sector(sector));
        Some(Self { milliseconds, sectors, rules: level.rules, samples })
    }

    /// Returns where the ghost is `seconds` into its lap, or `None` after the end.
    pub fn pose(&self, seconds: f32) -> Option<GhostPose> {
        let step = ((seconds - self.samples.first()?.seconds) * TICKS_PER_SECOND as f32).max(0.0);
        let from = self.samples.get(step as usize)?;
        let to = self.samples.get(step as usize + 1)?;
        Some(GhostPose {
            at: from.at.lerp(to.at, step.fract()),
            heading: from.heading,
            distance: from.distance,
        })
    }

    /// Returns the seconds that the ghost took to get `distance` metres into its lap.
    pub fn seconds_to(&self, distance: f32) -> f32 {
        let reached = self.samples.iter().position(|sample| sample.distance >= distance);
        let share_of_step = match reached {
            None | Some(0) => 0.0,
            Some(step) => {
                let before = self.samples[step - 1].distance;
                (distance - before) / (self.samples[step].distance - before)
            }
        };
        let step = reached.unwrap_or(self.samples.len());
        let steps_taken = (step as f32 - 1.0 + share_of_step).max(0.0);
        let start = self.samples.first().map_or(0.0, |first| first.seconds);
        start + steps_taken / TICKS_PER_SECOND as f32
    }
}
