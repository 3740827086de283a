//! How much a search may do.

use std::fmt;

use crate::engine::{Job, wording::group_digits};

/// The number of bytes in a mebibyte.
const MIB: usize = 1 << 20;

/// An allowance for searching. It is counted in work and not in time, so that answers repeat.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    /// The work that is left. A unit is about the cost of advancing 64 cells of a row by one step.
    work: usize,
    /// A job whose cancellation ends the search.
    job: Option<&'a Job>,
}

impl<'a> Budget<'a> {
    /// The budget for an answer that somebody asked for.
    pub const FULL: Self = Self::of(200_000_000);
    /// The budget for an answer that nobody asked for, such as a warning.
    pub const QUICK: Self = Self::of(20_000_000);
    /// The most memory that one search may hold, whatever its budget.
    pub(super) const MAX_BYTES: usize = 200 * MIB;

    /// Returns a budget of some units of work.
    pub const fn of(work: usize) -> Self {
        Self { work, job: None }
    }

    /// Returns this budget, made to count as spent as soon as `job` is cancelled.
    pub fn until(self, job: &'a Job) -> Self {
        Self { job: Some(job), ..self }
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.work = self.work.saturating_sub(work);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work == 0 || self.job.is_some_and(Job::is_cancelled)
    }

    /// Runs a task on one of `shares` equal shares of the budget, and takes back what it leaves.
    pub(super) fn lend<T>(&mut self, shares: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self { work: self.work / shares, ..*self };
        self.work -= share.work;
        let result = task(&mut share);
        self.work += share.work;
        result
    }
}

impl fmt::Display for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} units of work or {} MiB", group_digits(self.work), Self::MAX_BYTES / MIB)
    }
}
