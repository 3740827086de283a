//! Exorcism: every kill adds a ghost that replays the killer.

pub(crate) mod action;
pub(crate) mod beam;
pub(crate) mod check;
pub(crate) mod level;
pub(crate) mod pin;
pub(crate) mod placement;
pub(crate) mod schedule;
pub(crate) mod script;
pub(crate) mod state;
pub(crate) mod tape;
#[cfg(test)]
pub(crate) mod tests;

pub use action::{Action, Input};
pub(crate) use beam::Beam;
pub use level::Level;
pub(crate) use level::{Actor, MAX_PLAYERS, PlayerCount};
pub(crate) use pin::{Break, Milestones, Pin};
pub(crate) use placement::Placement;
pub(crate) use state::Event;
pub use state::{Ghost, Player, Refusal, State};
pub(crate) use tape::{Leg, Tape};

use crate::engine::{Game, GameResult, Outcome, Problem, Setup, Unplayable, wording::counted};

pub(crate) struct Exorcism;

impl Game for Exorcism {
    const ID: &'static str = "exorcism";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;

    fn check(level: &Level) -> Vec<Problem> {
        level.check()
    }

    fn start(level: &Level, setup: Setup) -> Result<State, Unplayable> {
        State::start(level, setup.from.map(Into::into))
    }

    #[inline]
    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, Refusal> {
        state.advance(input)
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    fn outcome(state: &State) -> Outcome {
        let summary = format!("{} survived", counted(state.score(), "round"));
        Outcome {
            score: state.score() as i64,
            result: GameResult::against_level(state.is_over(), false),
            summary,
            ..Outcome::default()
        }
    }

    fn begins_round(state: &State) -> bool {
        state.steps() == 0
    }

    fn was_costly(state: &State) -> bool {
        state.steps() == 0 && state.level().placement == Placement::Safest
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        (a.round(), a.steps()) == (b.round(), b.steps())
            && a.players().eq(b.players())
            && a.ghosts().eq(b.ghosts())
    }
}
