//! What the solver is asked, and what it answers.

use crate::{
    analysis::{CommandLineOption, FromOptions, OptionValues, ValueRule, number_in},
    games::exorcism::{
        analysis::{LineQuery, LineSolution, Solution},
        rules::Goal,
    },
};

/// A question for the solver.
#[derive(Clone, Copy)]
pub(crate) enum Query {
    /// The shortest win of the round that is being played, whatever the goal.
    ThisRound,
    /// The fewest steps in all that clear some rounds.
    Rounds(LineQuery),
}

/// The answer to each kind of [`Query`]. `Rounds` keeps its query, which the verdict names.
pub(crate) enum Answer {
    ThisRound(Solution),
    Rounds(LineQuery, LineSolution),
}

impl FromOptions for Query {
    /// Returns the option `--rounds`.
    fn options() -> Vec<CommandLineOption> {
        let help = tr!("exorcism-option-rounds");
        let counts = ValueRule::Checked(|text| number_in(text, Goal::ROUNDS).map(drop));
        vec![CommandLineOption::new("rounds", "N", help, counts)]
    }

    fn from_options(values: &OptionValues) -> Self {
        values.number("rounds").map(LineQuery::best_of).map_or(Self::ThisRound, Self::Rounds)
    }
}
