//! Four in a Row: discs fall down columns, and the first to make a line wins.

pub(crate) mod detectors;
pub(crate) mod level;
pub(crate) mod state;
#[cfg(test)]
mod tests;

pub(crate) use detectors::Detector;
pub(crate) use level::{Board, Level, Slot};
pub(crate) use state::{Column, Refusal, State};

use crate::engine::{Game, GameResult, Outcome, Problem, Setup, Unplayable};

pub(crate) struct Four;

impl Game for Four {
    const ID: &'static str = "four-in-a-row";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Column;
    type Event = std::convert::Infallible;
    type Refusal = Refusal;

    fn check(level: &Level) -> Vec<Problem> {
        level.check()
    }

    fn start(level: &Level, _: Setup) -> Result<State, Unplayable> {
        State::new(level)
    }

    fn step(state: &mut State, column: Column) -> Result<Vec<Self::Event>, Refusal> {
        state.step(column).map(|()| Vec::new())
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    /// The score is the quicker the win the higher, as the solver counts it.
    fn outcome(state: &State) -> Outcome {
        let summary = match state.winner() {
            Some(player) => format!("Player {} wins", player + 1),
            None if state.is_over() => "Drawn, with the board full".into(),
            None => String::new(),
        };
        let score = state.winner().map_or(0, |_| state.board().room_left() / state.players() + 1);
        Outcome {
            score: score as i64,
            result: GameResult::between_rivals(Self::is_over(state), state.winner()),
            turn: state.turn(),
            summary,
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        (a.board(), a.turn()) == (b.board(), b.turn())
    }
}
