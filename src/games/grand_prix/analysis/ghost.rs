//! A lap that was driven before, to race against.

use crate::{
    engine::{TICKS_PER_SECOND, Vector},
    games::grand_prix::rules::{Input, Level, State},
};

#[derive(Clone, Copy)]
struct Moment {
    at: Vector,
    heading: Vector,
    /// Into the lap.
    distance: f32,
    seconds: f32,
}

#[derive(Clone)]
pub(crate) struct Ghost {
    pub milliseconds: u32,
    /// The best of each in that game, on any lap.
    pub sectors: [Option<u32>; 3],
    moments: Vec<Moment>,
}

impl Ghost {
    /// The first car's best lap in a game.
    pub fn of(level: &Level, inputs: &[Input]) -> Option<Self> {
        let (mut state, mut moments, mut best) = (State::new(level).ok()?, Vec::new(), None);
        for &input in inputs {
            let (laps, start) = (state.cars[0].timing.laps.len(), state.cars[0].timing.lap_start());
            state.step(input).ok()?;
            let car = &state.cars[0];
            if state.lights().is_none() {
                moments.push(Moment {
                    at: car.at,
                    heading: car.heading,
                    distance: car.distance(&state.track) - laps as f32 * state.track.length,
                    seconds: (state.clock() - start) as f32 / 1000.0,
                });
            }
            if let Some(lap) = car.timing.laps.get(laps) {
                let moments = std::mem::take(&mut moments);
                best = if lap.is_driven && Some(lap.milliseconds) == car.timing.best_lap() {
                    Some((lap.milliseconds, moments))
                } else {
                    best
                };
            }
        }
        let sectors = [0, 1, 2].map(|sector| state.cars[0].timing.best_sector(sector));
        best.map(|(milliseconds, moments)| Self { milliseconds, sectors, moments })
    }

    /// Its place and heading, some seconds into its lap.
    pub fn pose(&self, seconds: f32) -> Option<(Vector, Vector)> {
        let step = ((seconds - self.moments.first()?.seconds) * TICKS_PER_SECOND as f32).max(0.0);
        let (from, to) = (self.moments.get(step as usize)?, self.moments.get(step as usize + 1)?);
        Some((from.at.towards(to.at, step.fract()), from.heading))
    }

    /// The seconds that it took to get this far.
    pub fn seconds_to(&self, distance: f32) -> f32 {
        let step = self
            .moments
            .iter()
            .position(|moment| moment.distance >= distance)
            .unwrap_or(self.moments.len());
        let share = match (
            step.checked_sub(1).map(|before| self.moments[before].distance),
            self.moments.get(step),
        ) {
            (Some(before), Some(after)) => (distance - before) / (after.distance - before),
            _ => 0.0,
        };
        self.moments.first().map_or(0.0, |first| first.seconds)
            + (step as f32 - 1.0 + share).max(0.0) / TICKS_PER_SECOND as f32
    }
}
