//! Blocks as the engine sees it.

use super::{
    event::{Ending, Event, Refusal},
    figure,
    input::Input,
    level::{Goal, Level},
    puzzle::Solvability,
    rule_set::Rules,
    state::State,
};
use crate::{
    engine::{
        Game, GameResult, Outcome, Problem, Setup, TICKS_PER_SECOND, Unplayable,
        wording::format_ticks,
    },
    language::{Locale, Message},
};

/// The game in which pieces of four cells fall into a well, and full rows vanish.
pub(crate) struct Blocks;

impl Game for Blocks {
    const ID: &'static str = "blocks";
    const RULES_VERSION: u32 = 1;

    type Level = Level;
    type State = State;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;

    fn check(level: &Level) -> Vec<Problem> {
        let mut problems = level.quick_check();
        problems.extend(Solvability::of(level).and_then(Solvability::problem));
        problems
    }

    fn start(level: &Level, setup: Setup) -> Result<State, Unplayable> {
        State::new(level, setup.seed)
    }

    fn step(state: &mut State, input: Input) -> Result<Vec<Event>, Refusal> {
        state.step(input)
    }

    fn is_over(state: &State) -> bool {
        state.ending().is_some()
    }

    fn outcome(state: &State) -> Outcome {
        let figures = figures(state).into_iter().map(|(name, value)| (name.into(), value.into()));
        Outcome {
            score: state.tally.score as i64,
            result: GameResult::against_level(Self::is_over(state), state.is_won()),
            summary: summary(state),
            figures: figures.collect(),
            ..Outcome::default()
        }
    }

    fn pinned_figures(state: &State) -> Vec<(&'static str, i64)> {
        let tally = &state.tally;
        vec![
            ("lines", tally.lines.into()),
            ("pieces", tally.pieces.into()),
            ("score", tally.score as i64),
        ]
    }

    /// Returns whether both states have the same score and the same phase, which includes the
    /// falling piece.
    fn plays_alike(a: &State, b: &State) -> bool {
        a.phase == b.phase && a.tally.score == b.tally.score
    }
}

/// Returns the lines and the time of a game, and whether it is won.
fn summary(state: &State) -> Message {
    // The time is in two parts, so that a stored one can take another language's decimal mark.
    let time = Locale::ENGLISH.during(|| format_ticks(state.ticks));
    let (clock, hundredths) = time.split_once('.').unwrap_or_default();
    let count = state.tally.lines;
    if state.is_won() {
        message!("blocks-stored-won", count, clock, hundredths)
    } else {
        message!("blocks-stored-played", count, clock, hundredths)
    }
}

/// Returns the name and the value of each figure that is stored with a game.
fn figures(state: &State) -> Vec<(&'static str, u32)> {
    let tally = &state.tally;
    let level = state.level();
    let is_classic =
        level.rules == Rules::Classic && level.sequence.is_empty() && level.stack.count() == 0;
    let ran_out = state.ending() == Some(Ending::OutOfPieces);
    let mut figures = vec![
        (figure::LINES, tally.lines),
        (figure::PIECES, tally.pieces),
        (figure::QUADS, tally.quads),
        (figure::SPINS, tally.spins),
        (figure::COMBO, tally.longest_combo),
        (figure::DROUGHT, tally.longest_drought),
        (figure::TICKS, state.ticks),
        (figure::WON, state.is_won().into()),
        (figure::RAN_OUT, ran_out.into()),
        (figure::CLASSIC, is_classic.into()),
        (figure::HOLES, state.stack.well().holes()),
    ];
    if state.is_modern() {
        figures.push((figure::HOLDS, tally.holds));
    }
    if let Goal::Lines(goal) = level.goal {
        figures.push((figure::LINES_LEFT, goal.saturating_sub(tally.lines)));
    }
    if level.is_timed {
        if state.is_won() {
            let milliseconds = u64::from(state.ticks) * 1000 / u64::from(TICKS_PER_SECOND);
            figures.push((Outcome::TIME, milliseconds as u32));
        } else {
            figures.push((Outcome::UNTIMED, 1));
        }
    }
    figures
}
