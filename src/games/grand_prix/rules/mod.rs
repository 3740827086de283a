//! Grand Prix: one or two racing cars on a closed track, in metres, kilograms and seconds.

pub(crate) mod car;
pub(crate) mod check;
pub(crate) mod level;
pub(crate) mod machine;
pub(crate) mod marshal;
pub(crate) mod state;
#[cfg(test)]
mod tests;
pub(crate) mod timing;
pub(crate) mod track;

pub(crate) use car::{Car, Controls};
pub(crate) use level::{Knot, Level};
pub(crate) use machine::{Chassis, Downforce, Entry, Tyres};
pub(crate) use marshal::{Offence, YELLOW_LIMIT};
pub(crate) use state::{Event, Grid, Input, State};
pub(crate) use timing::Lap;
pub(crate) use track::{KERB, Track};

use crate::engine::{
    Game, GameOver, GameResult, Outcome, Problem, Setup, TICKS_PER_SECOND, Unplayable,
    wording::stopwatch,
};

/// Seconds to a step.
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Kilometres an hour to a metre a second.
pub(crate) const KMH: f32 = 3.6;

pub(crate) struct GrandPrix;

/// One car's part in a stored game.
#[derive(Debug, PartialEq)]
pub(crate) struct Attempt {
    pub entry: Entry,
    pub laps: Vec<Lap>,
}

impl Attempt {
    fn figures(&self, car: usize) -> impl Iterator<Item = (String, i64)> {
        let Entry { chassis, tyres, downforce } = self.entry;
        let own = [
            ("chassis".into(), chassis as i64),
            ("tyres".into(), tyres as i64),
            ("downforce".into(), downforce as i64),
        ];
        let laps = self.laps.iter().zip(1..).flat_map(|(lap, number)| {
            let parts = [
                ("ms", lap.milliseconds.into()),
                ("wear", lap.wear.into()),
                ("driven", lap.is_driven.into()),
            ];
            parts.map(|(name, value)| (format!("lap {number} {name}"), value))
        });
        own.into_iter()
            .chain(laps)
            .map(move |(name, value): (String, i64)| (format!("car {} {name}", car + 1), value))
    }

    pub fn of(outcome: &Outcome, car: usize) -> Option<Self> {
        let figure =
            |name: &str| u32::try_from(outcome.figure(&format!("car {} {name}", car + 1))?).ok();
        let entry = Entry {
            chassis: *Chassis::ALL.get(figure("chassis")? as usize)?,
            tyres: *Tyres::ALL.get(figure("tyres")? as usize)?,
            downforce: *Downforce::ALL.get(figure("downforce")? as usize)?,
        };
        let lap = |number: u32| {
            let [milliseconds, wear, driven] =
                ["ms", "wear", "driven"].map(|name| figure(&format!("lap {number} {name}")));
            Some(Lap { milliseconds: milliseconds?, wear: wear?, is_driven: driven? == 1 })
        };
        Some(Self { entry, laps: (1..).map_while(lap).collect() })
    }
}

impl Game for GrandPrix {
    const ID: &'static str = "grand-prix";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        level.survey().1
    }

    fn start(level: &Level, _: Setup) -> Result<State, Unplayable> {
        State::new(level)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, GameOver> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    /// It ranks by the first car's best lap, and its score is that car's laps.
    fn outcome(state: &State) -> Outcome {
        let (own, attempt) = (&state.cars[0], |car: &Car| Attempt {
            entry: car.entry,
            laps: car.timing.laps.clone(),
        });
        let figures = state
            .cars
            .iter()
            .enumerate()
            .flat_map(|(index, car)| attempt(car).figures(index).collect::<Vec<_>>());
        let result = match state.total(0) {
            Some(total) => format!("{} in all", stopwatch(total)),
            None => format!("Left on lap {}", own.timing.laps.len() + 1),
        };
        Outcome {
            score: own.timing.laps.len() as i64,
            result: GameResult::between_rivals(Self::is_over(state), state.winner()),
            summary: format!("{result}; {}", own.entry),
            figures: figures
                .chain(own.timing.best_lap().map(|best| (Outcome::TIME.into(), best.into())))
                .collect(),
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        a.cars.iter().map(|car| car.at).eq(b.cars.iter().map(|car| car.at))
    }
}
