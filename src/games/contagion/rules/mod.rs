//! Canine Contagion: the janitor's dog eats her way through a city, and grows.

pub(crate) mod check;
pub(crate) mod dog;
pub(crate) mod enemy;
pub(crate) mod level;
pub(crate) mod meals;
pub(crate) mod state;
#[cfg(test)]
mod tests;
pub(crate) mod waves;

pub(crate) use dog::{Dog, Form, Input};
pub(crate) use enemy::{Attack, Doing, Enemy, Kind};
pub(crate) use level::{Food, Force, Level, Thing};
pub(crate) use meals::Meal;
pub(crate) use state::{Ending, Event, State};

use crate::engine::{
    Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable, wording::clock,
};

pub(crate) struct Contagion;

impl Game for Contagion {
    const ID: &'static str = "contagion";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        level.check()
    }

    fn start(level: &Level, setup: Setup) -> Result<State, Unplayable> {
        State::new(level, setup.seed)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, GameOver> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.ending.is_some()
    }

    fn outcome(state: &State) -> Outcome {
        let (time, form) = (clock(state.ticks), state.dog.form.name().to_lowercase());
        let summary = if state.is_won() {
            format!("The city fell in {time}")
        } else {
            format!("Stopped at {time}, as a {form}")
        };
        Outcome {
            score: state.score.into(),
            result: GameResult::against_level(Self::is_over(state), state.is_won()),
            summary,
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        let places = |state: &State| {
            state.enemies.iter().map(|one| one.at).chain([state.dog.at]).collect::<Vec<_>>()
        };
        (a.score, places(a)) == (b.score, places(b))
    }
}
