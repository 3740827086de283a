//! Starfall as the engine sees it.

use super::{event::Event, input::Input, level::Level, state::State};
use crate::engine::{Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable};

/// The game in which one ship faces waves of enemies that fly in, line up and dive at it.
pub(crate) struct Starfall;

impl Game for Starfall {
    const ID: &'static str = "starfall";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        level.check()
    }

    /// Starts a game. The first number of the setup's `start_at`, if it has one, is the index of
    /// the wave to begin at.
    fn start(level: &Level, setup: Setup) -> Result<State, Unplayable> {
        let first_wave = setup.start_at.map_or(0, |[wave, _]| wave.max(0) as usize);
        State::new(level, setup.seed, first_wave)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, GameOver> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.is_over()
    }

    fn outcome(state: &State) -> Outcome {
        let accuracy = state.hits * 100 / state.shots_fired.max(1);
        let summary = if state.is_won() {
            message!("starfall-stored-won", accuracy)
        } else {
            message!(
                "starfall-stored-reached",
                wave = state.schedule.launched.to_string(),
                accuracy
            )
        };
        Outcome {
            score: state.score as i64,
            result: GameResult::against_level(state.is_over(), state.is_won()),
            summary,
            ..Outcome::default()
        }
    }

    fn pinned_figures(state: &State) -> Vec<(&'static str, i64)> {
        vec![
            ("score", state.score as i64),
            ("ships", state.ship.lives.into()),
            ("wave", state.schedule.launched as i64),
        ]
    }

    /// Returns whether both states have the same score, lives and positions of enemies.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.score == b.score
            && a.ship.lives == b.ship.lives
            && a.enemy_positions().eq(b.enemy_positions())
    }
}
