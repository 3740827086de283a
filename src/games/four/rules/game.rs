//! Four in a Row as the engine sees it.

use std::convert::Infallible;

use super::{Column, Level, State, state::Refusal};
use crate::{
    engine::{Game, GameResult, Outcome, Problem, Setup, Unplayable},
    language::Message,
};

/// The game of Four in a Row.
pub(crate) struct Four;

impl Game for Four {
    const ID: &'static str = "four-in-a-row";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Column;
    type Event = Infallible;
    type Refusal = Refusal;

    fn check(level: &Level) -> Vec<Problem> {
        level.check()
    }

    fn start(level: &Level, _: Setup) -> Result<State, Unplayable> {
        State::new(level)
    }

    fn step(state: &mut State, column: Column) -> Result<Vec<Self::Event>, Refusal> {
        state.step(column)?;
        Ok(Vec::new())
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    fn outcome(state: &State) -> Outcome {
        let summary = match state.winner() {
            Some(player) => message!("four-stored-win", player = player + 1),
            None if state.is_over() => message!("four-stored-draw"),
            None => Message::default(),
        };
        Outcome {
            score: state.winners_score() as i64,
            result: GameResult::between_rivals(state.is_over(), state.winner()),
            turn: state.turn(),
            summary,
            ..Outcome::default()
        }
    }

    /// Returns whether both states have the same board and the same player to move.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.board() == b.board() && a.turn() == b.turn()
    }
}
