//! Chess as the engine sees it.

use std::convert::Infallible;

use super::{Color, Input, Level, Refusal, State, ending::Ending};
use crate::engine::{Game, GameResult, Outcome, Place, Problem, Setup, Unplayable};

/// The game of chess. White has seat 0, and Black seat 1. A win scores 1 for White and -1 for
/// Black.
pub(crate) struct Chess;

impl Game for Chess {
    const ID: &'static str = "chess";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Infallible;
    type Refusal = Refusal;

    fn check(level: &Level) -> Vec<Problem> {
        let mut problems = level.position.problems();
        if let Ok(start) = State::new(&level.position)
            && let Some(ending) = start.ending()
        {
            let message = message!("chess-problem-already-over", ending = ending.message());
            problems.push(Problem::warning("already-over", message, Place::Level));
        }
        problems
    }

    fn start(level: &Level, _: Setup) -> Result<State, Unplayable> {
        State::new(&level.position)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Self::Event>, Refusal> {
        state.step(input)?;
        Ok(Vec::new())
    }

    fn is_over(state: &State) -> bool {
        state.ending().is_some()
    }

    /// Returns whether a move may still be played. It may after a draw that can go unclaimed.
    fn takes_input(state: &State) -> bool {
        state.ending().is_none_or(Ending::can_be_played_past)
    }

    fn outcome(state: &State) -> Outcome {
        let ending = state.ending();
        let winner = ending.and_then(Ending::winner);
        Outcome {
            score: match winner {
                Some(Color::White) => 1,
                Some(Color::Black) => -1,
                None => 0,
            },
            result: GameResult::between_rivals(ending.is_some(), winner.map(|side| side as usize)),
            turn: state.turn() as usize,
            summary: ending.map(Ending::message).unwrap_or_default(),
            ..Outcome::default()
        }
    }

    /// Returns whether both states have the same position.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.position() == b.position()
    }
}
