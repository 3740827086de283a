//! How much a search may do. It is counted in work and not in time, so answers repeat.

use std::fmt;

use crate::engine::{Job, wording::grouped};

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    /// A unit is about one word of 64 cells advanced by one step.
    work: usize,
    job: Option<&'a Job>,
}

impl fmt::Display for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} units of work or {} MiB", grouped(self.work), Self::MEMORY >> 20)
    }
}

impl<'a> Budget<'a> {
    pub const FULL: Self = Self::of(200_000_000);
    /// For an answer that nobody asked for, such as a warning.
    pub const QUICK: Self = Self::of(20_000_000);
    /// The bytes that one search may hold.
    pub const MEMORY: usize = 200 << 20;

    pub const fn of(work: usize) -> Self {
        Self { work, job: None }
    }

    /// It is also spent once the job is cancelled.
    pub fn until(self, job: &'a Job) -> Self {
        Self { job: Some(job), ..self }
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.work = self.work.saturating_sub(work);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work == 0 || self.job.is_some_and(Job::is_cancelled)
    }

    /// Lets a task use one of some equal shares, and takes back what it leaves.
    pub(super) fn lend<T>(&mut self, shares: usize, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self { work: self.work / shares, ..*self };
        self.work -= share.work;
        let result = task(&mut share);
        self.work += share.work;
        result
    }
}
