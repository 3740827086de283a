//! Generators and difficulty meters, which only some games have.

use serde_json::Value;

use super::{CommandLineOption, OptionValues};
use crate::{
    engine::{Game, Job},
    language::Phrase,
};

/// A game's generator of levels.
pub(crate) struct Generator<G: Game> {
    /// What it makes, as words that follow "Write" in `--help`.
    pub makes: Phrase,
    /// Returns the options that `generate` reads.
    pub options: fn() -> Vec<CommandLineOption>,
    /// Returns a new level, or why there is none. It gives up soon after the job is cancelled.
    pub generate: fn(&OptionValues, &Job) -> Result<G::Level, String>,
}

/// A game's way of measuring how hard a level is.
pub(crate) struct DifficultyMeter<G: Game> {
    /// The game's title, for `--help`.
    pub title: Phrase,
    /// Returns the options that `measure` reads.
    pub options: fn() -> Vec<CommandLineOption>,
    pub measure: Measure<G>,
}

/// A function that measures a level, given its first state. It returns `None` if the job is
/// cancelled.
type Measure<G> =
    fn(&<G as Game>::Level, &<G as Game>::State, &OptionValues, &Job) -> Option<Measurement<G>>;

/// What a difficulty meter found.
pub(crate) struct Measurement<G: Game> {
    /// The report for a person, with no line break at its end.
    pub text: String,
    /// The report for a program.
    pub json: Value,
    /// The inputs of a game that shows a way to go on winning for ever by repeating the same moves,
    /// if one was found.
    pub trick: Option<Vec<G::Input>>,
}
