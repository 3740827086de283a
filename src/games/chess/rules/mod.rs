//! Chess, on cozy-chess's move generator. Chess960 needs nothing more than its position.

mod language;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod resolve;
pub(crate) mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use cozy_chess::{Color, File, Move, Piece, Rank, Square};
pub(crate) use language::Language;
pub(crate) use notation::{Input, Written, letter, piece_name, side_name};
pub(crate) use position::{Position, Wing};
pub(crate) use resolve::Refusal;
pub(crate) use state::State;

use crate::engine::{Game, GameResult, Outcome, Problem, Setup, Unplayable, Whole};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub position: Position,
    /// PGN's tags, such as the players' names.
    pub tags: Arc<[(String, String)]>,
}

impl Level {
    pub fn new(name: &str, position: Position) -> Self {
        Self { name: name.into(), notes: Arc::default(), position, tags: Arc::default() }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }
}

impl Whole for Level {}

pub(crate) struct Chess;

impl Game for Chess {
    const ID: &'static str = "chess";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = std::convert::Infallible;
    type Refusal = Refusal;

    fn check(level: &Level) -> Vec<Problem> {
        let mut problems = level.position.problems();
        if let Some(ending) = State::new(&level.position).ok().as_ref().and_then(State::ending) {
            let message = format!("The game is over before it begins: {ending}");
            problems.push(Problem::warning("already-over", message, crate::engine::Place::Level));
        }
        problems
    }

    fn start(level: &Level, _: Setup) -> Result<State, Unplayable> {
        State::new(&level.position)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Self::Event>, Refusal> {
        state.step(input).map(|()| Vec::new())
    }

    fn is_over(state: &State) -> bool {
        state.ending().is_some()
    }

    fn takes_input(state: &State) -> bool {
        state.ending().is_none_or(|ending| ending.can_be_played_past())
    }

    fn outcome(state: &State) -> Outcome {
        let winner = state.ending().and_then(|ending| ending.winner());
        Outcome {
            score: winner.map_or(0, |side| if side == Color::White { 1 } else { -1 }),
            result: GameResult::between_rivals(
                Self::is_over(state),
                winner.map(|side| side as usize),
            ),
            turn: state.turn() as usize,
            summary: state.ending().map(|ending| ending.to_string()).unwrap_or_default(),
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        a.position() == b.position()
    }
}
