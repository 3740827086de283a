//! The rules as the engine sees them.

use super::{Event, Input, Level, State};
use crate::{
    engine::{
        Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable, Vector,
        wording::format_ticks,
    },
    language::Message,
};

/// The game of Quarantine Mission.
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
        let ticks = state.ticks;
        let time = Message::worded_by(move || format_ticks(ticks));
        let rescued = state.rescued.len();
        let summary = if state.is_won() {
            message!("quarantine-stored-cleared", time, rescued)
        } else {
            message!("quarantine-stored-lost", time, rescued)
        };
        Outcome {
            score: state.score.into(),
            result: GameResult::against_level(Self::is_over(state), state.is_won()),
            summary,
            ..Outcome::default()
        }
    }

    fn pinned_figures(state: &State) -> Vec<(&'static str, i64)> {
        let health = state.officers.iter().map(|officer| i64::from(officer.health)).sum();
        vec![
            ("score", state.score.into()),
            ("health", health),
            ("rescued", state.rescued.len() as i64),
            ("sources", state.sources.len() as i64),
        ]
    }

    /// Returns whether both states have the same score, and everybody in the same positions.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.score == b.score && positions(a).eq(positions(b))
    }
}

/// Returns the position of each player's officer, and then of each of the infected.
fn positions(state: &State) -> impl Iterator<Item = Vector> {
    let officers = state.officers.iter().map(|officer| officer.at);
    officers.chain(state.infected.iter().map(|infected| infected.at))
}
