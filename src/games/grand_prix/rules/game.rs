//! The rules, as the engine calls them.

use super::{attempt::Attempt, input::Input, level::Level, state::State, step::Event};
use crate::engine::{
    Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable, wording::format_milliseconds,
};

/// The racing game.
pub(crate) struct GrandPrix;

impl Game for GrandPrix {
    const ID: &'static str = "grand-prix";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        level.survey().problems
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

    /// Ranks a race by the first car's best lap. The score is the number of laps that it completed.
    fn outcome(state: &State) -> Outcome {
        let player = &state.cars[0];
        let laps = player.timing.laps.len();
        let mut figures = Vec::new();
        for (index, car) in state.cars.iter().enumerate() {
            let attempt = Attempt { entry: car.entry, laps: car.timing.laps.clone() };
            figures.extend(attempt.figures(index));
        }
        if let Some(best) = player.timing.best_lap() {
            figures.push((Outcome::TIME.into(), best.into()));
        }
        let result = match state.total_time(0) {
            Some(total) => format!("{} in all", format_milliseconds(total)),
            None => format!("Left on lap {}", laps + 1),
        };
        Outcome {
            score: laps as i64,
            result: GameResult::between_rivals(state.is_over(), state.winner()),
            summary: format!("{result}; {}", player.entry),
            figures: figures.into_iter().collect(),
            ..Outcome::default()
        }
    }

    /// Returns whether the cars are at the same positions in both states.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.cars.iter().map(|car| car.at).eq(b.cars.iter().map(|car| car.at))
    }
}
