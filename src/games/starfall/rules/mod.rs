//! Starfall: a ship against waves that fly in, form up and dive.

pub(crate) mod enemy;
pub(crate) mod level;
pub(crate) mod schedule;
pub(crate) mod ship;
pub(crate) mod state;
#[cfg(test)]
mod tests;
pub(crate) mod track;

pub(crate) use enemy::{Enemy, Flight};
pub(crate) use level::{Curve, FIELD, Gift, Kind, Level, SLOTS, Wave, slot_place};
pub(crate) use ship::{Input, Ship};
pub(crate) use state::{Event, State};
pub(crate) use track::Track;

use crate::engine::{Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable};

pub(crate) struct Starfall;

impl Game for Starfall {
    const ID: &'static str = "starfall";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        level.check()
    }

    /// The first number of `from` is the wave to begin at.
    fn start(level: &Level, setup: Setup) -> Result<State, Unplayable> {
        State::new(level, setup.seed, setup.from.map_or(0, |[wave, _]| wave.max(0) as usize))
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, GameOver> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    fn outcome(state: &State) -> Outcome {
        let reached =
            if state.is_won() { "Won".into() } else { format!("Wave {}", state.schedule.launched) };
        let summary = format!(
            "{reached}, with {}% of shots on target",
            state.hits * 100 / state.fired.max(1)
        );
        Outcome {
            score: state.score as i64,
            result: GameResult::against_level(Self::is_over(state), state.is_won()),
            summary,
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        let places = |state: &State| state.enemies.iter().map(|enemy| enemy.at).collect::<Vec<_>>();
        (a.score, a.ship.lives, places(a)) == (b.score, b.ship.lives, places(b))
    }
}
