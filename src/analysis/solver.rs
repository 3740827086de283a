//! The interface that every game's solver has.

use serde_json::Value;

use super::{CommandLineOption, FromOptions, OptionValues};
use crate::{
    engine::{Game, Job},
    language::Phrase,
};

/// A game with a solver. The window and the `solve` command both ask it through
/// [`Solvable::solve`].
pub(crate) trait Solvable: Game {
    /// What the asker chooses, such as a budget or a car.
    type Query: FromOptions;
    /// The answer, in the game's own terms.
    type Solution;

    /// What it finds, as words that follow "Find" in `--help`.
    const FINDS: Phrase;
    /// The reason why the `solve` command cannot play the user's moves first and solve from there,
    /// or `None` if it can.
    const REFUSES_MOVES: Option<Phrase> = None;

    /// Solves from a state. It gives up soon after the job is cancelled.
    fn solve(state: &Self::State, query: &Self::Query, job: &Job) -> Self::Solution;

    /// Puts the solution of a state into words and JSON.
    fn verdict(state: &Self::State, solution: &Self::Solution) -> Verdict;
}

/// A solver's or an adviser's answer, as a command prints it.
pub(crate) struct Verdict {
    /// Whether a solution was found.
    pub is_solved: bool,
    /// The answer for a person.
    pub text: String,
    /// The answer for a program.
    pub json: Value,
}

/// A game's [`Solvable`] as a value, for code that does not know whether the game has a solver.
pub(crate) struct AnySolver<G: Game> {
    /// See [`Solvable::FINDS`].
    pub finds: Phrase,
    /// See [`Solvable::REFUSES_MOVES`].
    pub refuses_moves: Option<Phrase>,
    /// Returns the options from which the query is read.
    pub options: fn() -> Vec<CommandLineOption>,
    /// Reads the query, solves it, and returns the verdict.
    pub solve: fn(&G::State, &OptionValues, &Job) -> Verdict,
}

impl<G: Solvable> AnySolver<G> {
    /// The solver of the game `G`.
    pub const OF_GAME: Self = Self {
        finds: G::FINDS,
        refuses_moves: G::REFUSES_MOVES,
        options: G::Query::options,
        solve: |state, options, job| {
            let solution = G::solve(state, &G::Query::from_options(options), job);
            G::verdict(state, &solution)
        },
    };
}
