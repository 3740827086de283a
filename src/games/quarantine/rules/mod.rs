//! Quarantine Mission: officers clear an arts faculty of the infected, a floor at a time.

pub(crate) mod check;
pub(crate) mod combat;
pub(crate) mod infected;
pub(crate) mod level;
pub(crate) mod officer;
pub(crate) mod state;
#[cfg(test)]
mod tests;

pub(crate) use infected::{Doing, Infected};
pub(crate) use level::{Breed, Level, Prop, Role, Thing};
pub(crate) use officer::{Badge, Controls, Officer};
pub(crate) use state::{Ending, Event, Input, Squad, State};

use crate::engine::{
    Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable, wording::clock,
};

pub(crate) struct Quarantine;

impl Game for Quarantine {
    const ID: &'static str = "quarantine";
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
        let verdict = if state.is_won() { "Cleared" } else { "Lost" };
        let summary =
            format!("{verdict} in {}, with {} rescued", clock(state.ticks), state.rescued.len());
        Outcome {
            score: state.score.into(),
            result: GameResult::against_level(Self::is_over(state), state.is_won()),
            summary,
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        let places = |state: &State| {
            state
                .officers
                .iter()
                .map(|one| one.at)
                .chain(state.infected.iter().map(|one| one.at))
                .collect::<Vec<_>>()
        };
        (a.score, places(a)) == (b.score, places(b))
    }
}
