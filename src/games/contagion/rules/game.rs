//! The rules as the engine sees them.

use super::{Event, Input, Level, State};
use crate::{
    engine::{
        Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable, Vector,
        wording::format_ticks,
    },
    language::Message,
};

/// The game of Canine Contagion.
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
        let ticks = state.ticks;
        let time = Message::worded_by(move || format_ticks(ticks));
        let summary = if state.is_won() {
            message!("contagion-stored-won", time)
        } else {
            message!("contagion-stored-stopped", time, form = <&str>::from(state.dog.form))
        };
        Outcome {
            score: state.score.into(),
            result: GameResult::against_level(Self::is_over(state), state.is_won()),
            summary,
            ..Outcome::default()
        }
    }

    fn pinned_figures(state: &State) -> Vec<(&'static str, i64)> {
        vec![
            ("score", state.score.into()),
            ("energy", state.dog.energy.into()),
            ("form", state.dog.form.index() as i64 + 1),
        ]
    }

    /// Returns whether both states have the same score, and the dog and the enemies in the same
    /// positions.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.score == b.score && positions(a).eq(positions(b))
    }
}

/// Returns the position of each enemy, and then of the dog.
fn positions(state: &State) -> impl Iterator<Item = Vector> {
    state.enemies.iter().map(|enemy| enemy.at).chain([state.dog.at])
}
