//! Blocks: pieces of four cells fall into a well, and full rows vanish.

pub(crate) mod check;
pub(crate) mod dealer;
pub(crate) mod level;
pub(crate) mod piece;
pub(crate) mod repeat;
pub(crate) mod scoring;
pub(crate) mod state;
#[cfg(test)]
mod tests;
pub(crate) mod well;

pub(crate) use level::{Afterwards, Goal, Level, Rules};
pub(crate) use piece::{Kind, Piece};
pub(crate) use repeat::{AutoRepeat, Repeater};
pub(crate) use scoring::{Clear, Spin};
pub(crate) use state::{Ending, Event, Input, Phase, State};
pub(crate) use well::{Stack, Tile, VISIBLE, WIDTH};

use super::analysis::Answer;
use crate::engine::{
    Game, GameOver, GameResult, Outcome, Problem, Setup, Unplayable,
    wording::{clock, counted},
};

pub(crate) struct Blocks;

/// The names of a stored game's figures.
pub(crate) mod figure {
    pub const LINES: &str = "lines";
    pub const PIECES: &str = "pieces";
    pub const QUADS: &str = "quads";
    pub const SPINS: &str = "spins";
    pub const COMBO: &str = "combo";
    pub const DROUGHT: &str = "drought";
    pub const TICKS: &str = "ticks";
    pub const WON: &str = "won";
    pub const RAN_OUT: &str = "ran out";
    /// By the classic rules, from an empty well, with random pieces.
    pub const CLASSIC: &str = "classic";
}

impl Game for Blocks {
    const ID: &'static str = "blocks";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = GameOver;

    fn check(level: &Level) -> Vec<Problem> {
        let mut problems = level.plain_problems();
        problems.extend(Answer::of(level).and_then(|answer| answer.problem()));
        problems
    }

    fn start(level: &Level, setup: Setup) -> Result<State, Unplayable> {
        State::new(level, setup.seed)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, GameOver> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.ending().is_some()
    }

    fn outcome(state: &State) -> Outcome {
        let (tally, level, is_won) =
            (&state.tally, state.level(), state.ending() == Some(Ending::Won));
        let is_classic =
            level.rules == Rules::Classic && level.sequence.is_empty() && level.stack.count() == 0;
        let figures = [
            (figure::LINES, tally.lines),
            (figure::PIECES, tally.pieces),
            (figure::QUADS, tally.quads),
            (figure::SPINS, tally.spins),
            (figure::COMBO, tally.longest_combo),
            (figure::DROUGHT, tally.longest_drought),
            (figure::TICKS, state.ticks),
            (figure::WON, is_won.into()),
            (figure::RAN_OUT, (state.ending() == Some(Ending::OutOfPieces)).into()),
            (figure::CLASSIC, is_classic.into()),
        ];
        let time = (is_won && level.is_timed).then_some((
            Outcome::TIME,
            (u64::from(state.ticks) * 1000 / u64::from(crate::engine::TICKS_PER_SECOND)) as u32,
        ));
        let time = time.or(level.is_timed.then_some((Outcome::UNTIMED, 1)));
        let played = format!("{} in {}", counted(tally.lines as usize, "line"), clock(state.ticks));
        Outcome {
            score: tally.score as i64,
            result: GameResult::against_level(Self::is_over(state), is_won),
            summary: if is_won { format!("Won: {played}") } else { played },
            figures: figures
                .into_iter()
                .chain(time)
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
            ..Outcome::default()
        }
    }

    fn plays_alike(a: &State, b: &State) -> bool {
        (a.phase, a.tally.score) == (b.phase, b.tally.score)
    }
}
