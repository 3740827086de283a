//! A race's moves and states, as the commands read and print them.

use serde::Serialize;

use crate::{
    formats::{FormatError, Notation, ticks},
    games::grand_prix::rules::{Car, GrandPrix, Input, KMH, State},
};

/// A race as JSON. Its first fields are about the first car.
#[derive(Serialize)]
struct StateJson {
    /// The number of laps completed.
    score: usize,
    /// Whether the race has ended.
    over: bool,
    /// Whether the race has ended with the first car as its winner.
    won: bool,
    /// The number of steps taken, including those before the start.
    step: u32,
    /// The number of laps in the race.
    laps: usize,
    best_lap_seconds: Option<f64>,
    cars: Vec<CarJson>,
}

/// A car as JSON.
#[derive(Serialize)]
struct CarJson {
    /// The position, in metres.
    at: [f32; 2],
    speed_kmh: f32,
    /// The wear of the tyres, from 0 for fresh to 1 for worn out.
    wear: f32,
    /// The time of each completed lap.
    lap_seconds: Vec<f64>,
    penalty_seconds: f64,
    /// The race time with the penalties, once the car has finished.
    total_seconds: Option<f64>,
    /// The keyword of the car's model, such as `heron`.
    car: &'static str,
    tyres: &'static str,
    downforce: &'static str,
}

impl CarJson {
    /// Describes a car. `total_milliseconds` is its race time, or `None` if it has not finished.
    fn new(car: &Car, total_milliseconds: Option<u32>) -> Self {
        Self {
            at: car.at.into(),
            speed_kmh: car.speed * KMH,
            wear: car.wear,
            lap_seconds: car.timing.laps.iter().map(|lap| seconds(lap.milliseconds)).collect(),
            penalty_seconds: seconds(car.timing.penalty),
            total_seconds: total_milliseconds.map(seconds),
            car: car.entry.chassis.keyword(),
            tyres: car.entry.tyres.keyword(),
            downforce: car.entry.downforce.keyword(),
        }
    }
}

/// Converts milliseconds to seconds.
fn seconds(milliseconds: u32) -> f64 {
    f64::from(milliseconds) / 1000.0
}

impl Notation for GrandPrix {
    fn read_inputs(text: &str) -> Result<impl Iterator<Item = Input>, FormatError> {
        ticks::read(text)
    }

    fn write_inputs(inputs: &[Input]) -> String {
        ticks::write(inputs)
    }

    fn state_json(state: &State) -> impl Serialize {
        let timing = &state.cars[0].timing;
        let cars = state.cars.iter().enumerate();
        StateJson {
            score: timing.laps.len(),
            over: state.is_over(),
            won: state.winner() == Some(0),
            step: state.ticks,
            laps: state.laps,
            best_lap_seconds: timing.best_lap().map(seconds),
            cars: cars.map(|(index, car)| CarJson::new(car, state.total_time(index))).collect(),
        }
    }
}
