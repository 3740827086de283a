//! The figures by which an edited level is compared with the original.

use crate::games::exorcism::{
    analysis::{Budget, Chain, FreeRound, Line, LineQuery},
    rules::{Level, State},
};

/// How many steps a level takes to win, and how many of its rounds are too easy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    /// The best line that was found to the goal, or through round 1 of an endless level.
    pub line: Line,
    /// The steps of that line, or `None` if it does not get that far.
    pub steps: Option<usize>,
    /// The number of rounds that a player wins by firing from their spawn at once.
    pub free_rounds: usize,
    /// The units of work that finding the chain took, which predict the cost of measuring an edited
    /// copy of the level.
    pub(super) work: usize,
}

impl Measure {
    /// Measures a level, or returns `None` if it has an error.
    ///
    /// Finding the chain may take the whole budget. The search for a shorter line may then take
    /// `line_work` units more, up to the same budget.
    pub(super) fn of(level: &Level, budget: Budget<'_>, line_work: usize) -> Option<Self> {
        let start = State::new(level).ok()?;
        let rounds = level.goal.map_or(1, |goal| goal.rounds);
        let mut left = budget;
        let chain = Chain::find_spending(&start, rounds, budget.work(), &mut left);
        let solution =
            LineQuery::best_of(rounds).improve(&start, &chain, budget.at_most(line_work));
        Some(Self {
            line: solution.furthest_line().clone(),
            steps: solution.whole_line().map(Line::steps),
            free_rounds: FreeRound::find_all(&start, level.rounds_analysed()).len(),
            work: budget.work() - left.work(),
        })
    }
}
