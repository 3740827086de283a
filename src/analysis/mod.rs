//! The interface to a game's bots, solver and generator, which the commands and the window share.
//! Pure.

mod bot;
mod command_line;
mod tools;

pub(crate) use bot::{Bot, BotSetup, StepLimit, played_by};
pub(crate) use command_line::{
    CommandLineOption, Example, HelpExamples, OptionValues, ValueRule, number_in,
};
pub(crate) use tools::{DifficultyMeter, Generator, Measurement, Solvable, Solver, Verdict};

use crate::engine::{Game, Job};

/// A game's bots, and whichever of a solver, a generator and a difficulty meter it has.
pub(crate) trait Analysis: Game + Sized {
    /// How long a bot plays, unless the user chooses.
    const STEP_LIMIT: StepLimit = StepLimit::TURN_BASED;
    /// Whether a bot's seed also seeds the game that it plays.
    const HAS_CHANCE: bool = false;
    /// The game's solver.
    const SOLVER: Option<Solver<Self>> = None;
    /// The game's generator of levels.
    const GENERATOR: Option<Generator<Self>> = None;
    /// The game's measure of how hard a level is.
    const DIFFICULTY_METER: Option<DifficultyMeter<Self>> = None;

    /// Returns the options that [`Analysis::bot`] reads.
    fn bot_options() -> Vec<CommandLineOption> {
        Vec::new()
    }

    /// Returns a bot that takes over a game at this state.
    fn bot(start: &Self::State, setup: &BotSetup) -> Bot<Self>;

    /// Returns the inputs of a short game that shows a level off.
    fn demonstration(start: &Self::State, job: &Job) -> Vec<Self::Input>;
}
