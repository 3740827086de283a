//! The limits on a search: how much work it may do, and how much memory it may hold.

use crate::{engine::Job, language::Message};

/// The number of bytes in a mebibyte.
const MIB: usize = 1 << 20;

/// An allowance for searching. It is counted in work and not in time, so that answers repeat.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    /// The work that is left. A unit is about the cost of advancing 64 cells of a row by one step.
    work: usize,
    /// The most memory that one search may hold, in bytes.
    max_bytes: usize,
    /// A job whose cancellation ends the search.
    job: Option<&'a Job>,
}

impl<'a> Budget<'a> {
    /// The budget for an answer that the user asked for.
    pub const FULL: Self = Self::of(200_000_000);
    /// The budget for an answer that is worked out unasked, such as a warning.
    pub const QUICK: Self = Self::of(20_000_000);
    /// The budget for a first search for a better line than the quickest wins.
    pub const SHORT: Self = Self::of(1_500_000);
    /// The most memory that one search may hold, whatever its budget.
    pub(super) const MAX_BYTES: usize = 200 * MIB;

    /// Returns a budget of some units of work.
    pub const fn of(work: usize) -> Self {
        Self { work, max_bytes: Self::MAX_BYTES, job: None }
    }

    /// Returns this budget, made to count as spent as soon as `job` is cancelled.
    pub fn until(self, job: &'a Job) -> Self {
        Self { job: Some(job), ..self }
    }

    /// Returns this budget with its work multiplied by `factor`.
    pub fn times(self, factor: usize) -> Self {
        Self { work: self.work.saturating_mul(factor), ..self }
    }

    /// Returns this budget with its work capped at `work` units.
    pub fn at_most(self, work: usize) -> Self {
        Self { work: self.work.min(work), ..self }
    }

    /// Returns this budget with less memory for each search, so that several can run at once.
    pub(super) fn within_bytes(self, bytes: usize) -> Self {
        Self { max_bytes: self.max_bytes.min(bytes), ..self }
    }

    /// Returns the units of work that are left.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Returns whether a search may hold this many bytes.
    pub(super) fn allows_bytes(&self, bytes: usize) -> bool {
        bytes < self.max_bytes
    }

    pub fn is_cancelled(&self) -> bool {
        self.job.is_some_and(Job::is_cancelled)
    }

    /// Takes `work` units off what is left, stopping at 0.
    pub(super) fn spend(&mut self, work: usize) {
        self.work = self.work.saturating_sub(work);
    }

    /// Returns whether the search must stop: no work is left, or the job is cancelled.
    pub(super) fn is_spent(&self) -> bool {
        self.work == 0 || self.is_cancelled()
    }

    /// Runs `task` with `1 / shares` of the work that is left. Only what it spends is taken off.
    pub(super) fn lend<T>(&mut self, shares: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        self.lend_up_to(self.work / shares, task)
    }

    /// Runs `task` with at most `work` units of what is left. Only what it spends is taken off.
    pub(super) fn lend_up_to<T>(&mut self, work: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = self.at_most(work);
        self.work -= share.work;
        let result = task(&mut share);
        self.work += share.work;
        result
    }

    /// Returns how much it allows, in words.
    pub fn size(&self) -> Message {
        message!("exorcism-verdict-budget", work = self.work, memory = self.max_bytes / MIB)
    }
}
