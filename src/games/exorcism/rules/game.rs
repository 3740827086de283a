//! Exorcism's rules behind the engine's [`Game`] trait.

use super::{Event, Input, Level, Placement, Refusal, State};
use crate::{
    engine::{Game, GameResult, Outcome, Problem, Setup, Unplayable},
    language::Message,
};

/// The type that stands for Exorcism in code that is generic over games.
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
        State::start(level, setup.start_at.map(Into::into))
    }

    #[inline]
    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, Refusal> {
        state.advance(input)
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    fn outcome(state: &State) -> Outcome {
        let mut outcome = Outcome {
            score: state.score() as i64,
            result: GameResult::against_level(state.is_over(), state.is_won()),
            summary: summary(state),
            ..Outcome::default()
        };
        if state.is_won() {
            outcome.figures.insert(Outcome::WINNING_STEPS.into(), state.total_steps() as i64);
        } else if state.level().goal.is_some() {
            outcome.figures.insert(Outcome::ROUNDS_SURVIVED.into(), outcome.score);
        }
        outcome
    }

    fn begins_round(state: &State) -> bool {
        state.steps() == 0
    }

    fn was_costly(state: &State) -> bool {
        // Finding the safest cells for a new round visits the whole room.
        state.steps() == 0 && state.level().placement == Placement::Safest
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        a.round() == b.round()
            && a.steps() == b.steps()
            && a.is_won() == b.is_won()
            && a.players().eq(b.players())
            && a.ghosts().eq(b.ghosts())
    }
}

/// Says how far a game has got.
fn summary(state: &State) -> Message {
    let count = state.score();
    match state.level().goal {
        _ if state.is_won() => message!("exorcism-stored-won", count, steps = state.total_steps()),
        Some(goal) => message!("exorcism-stored-part-survived", won = count, count = goal.rounds),
        None => message!("exorcism-stored-survived", count),
    }
}
