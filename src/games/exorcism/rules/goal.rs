//! What it takes to win a level.

use std::ops::RangeInclusive;

/// The number of rounds that wins a level, and the steps to aim for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    /// The rounds to clear. It is within [`Goal::ROUNDS`].
    pub rounds: usize,
    /// The steps, over all rounds and with each killing shot, that earn the best medal. It is
    /// within [`Goal::PARS`].
    pub par: Option<usize>,
}

impl Goal {
    /// The numbers of rounds that a goal can be.
    pub const ROUNDS: RangeInclusive<usize> = 1..=1000;
    /// The numbers of steps that a par can be. The greatest is the most that a moves file can hold.
    pub const PARS: RangeInclusive<usize> = 1..=10_000_000;

    /// Returns a goal that has no par.
    pub fn of_rounds(rounds: usize) -> Self {
        Self { rounds, par: None }
    }
}
