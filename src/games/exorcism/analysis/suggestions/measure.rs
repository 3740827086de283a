//! The figures by which an edited level is compared with the original.

use crate::games::exorcism::{
    analysis::{Budget, Chain, FreeRound, Line, LineQuery},
    rules::{Level, State},
};

/// How long a level takes, and whether it is sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    /// The best line that was found to the goal, or through round 1 of an endless level.
    pub line: Line,
    /// The steps of that line, or `None` if it does not get that far.
    pub steps: Option<usize>,
    /// The number of rounds that the level gives away.
    pub free_rounds: usize,
    /// The work that the quickest wins took, by which the cost of measuring again is judged.
    pub(super) work: usize,
}

impl Measure {
    /// Measures a level, or returns `None` if it has an error.
    ///
    /// The quickest wins may take the whole budget, and the search for a better line `line_work`.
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
