//! The kinds of analysis that only some games have: solvers, generators and difficulty meters.

use serde_json::Value;

use super::{CommandLineOption, OptionValues};
use crate::engine::{Game, Job};

/// A game whose solver has one answer for a state, which `solve` and the window both show.
pub(crate) trait Solvable: Game {
    /// The answer, in the game's own terms.
    type Solution;

    /// Solves from a state within the solver's usual budget. It gives up soon after the job is cancelled.
    fn solve(state: &Self::State, job: &Job) -> Self::Solution;
}

/// How the `solve` command uses a game's solver.
pub(crate) struct Solver<G: Game> {
    /// What it finds, as words that follow "Find" in `--help`.
    pub finds: &'static str,
    /// Returns the options that `solve` reads.
    pub options: fn() -> Vec<CommandLineOption>,
    /// Why moves cannot be played before solving, if they cannot.
    pub refuses_moves: Option<&'static str>,
    /// Solves from a state. It gives up soon after the job is cancelled.
    pub solve: fn(&G::State, &OptionValues, &Job) -> Verdict,
}

/// What a solver found.
pub(crate) struct Verdict {
    pub is_solved: bool,
    /// The answer for a person.
    pub text: String,
    /// The answer for a program.
    pub json: Value,
}

/// A game's generator of levels.
pub(crate) struct Generator<G: Game> {
    /// What it makes, as words that follow "Write" in `--help`.
    pub makes: &'static str,
    /// Returns the options that `generate` reads.
    pub options: fn() -> Vec<CommandLineOption>,
    /// Returns a new level, or `None` if the job is cancelled.
    pub generate: fn(&OptionValues, &Job) -> Option<G::Level>,
}

/// A game's way of measuring how hard a level is.
pub(crate) struct DifficultyMeter<G: Game> {
    /// The game's title, for `--help`.
    pub title: &'static str,
    /// Returns the options that `measure` reads.
    pub options: fn() -> Vec<CommandLineOption>,
    /// Measures a level from its first state. It returns `None` if the job is cancelled.
    pub measure: fn(&G::State, &OptionValues, &Job) -> Option<Measurement<G>>,
}

/// What a difficulty meter found.
pub(crate) struct Measurement<G: Game> {
    /// The report for a person, with no line break at its end.
    pub text: String,
    /// The report for a program.
    pub json: Value,
    /// The inputs of a game that shows a trick that wins for ever, if one was found.
    pub trick: Option<Vec<G::Input>>,
}
