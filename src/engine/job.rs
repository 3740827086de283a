//! Progress and cancellation for slow work.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// The state that slow work shares with whoever waits for it.
///
/// The work reports how far it has got, and the waiter can ask it to stop.
#[derive(Debug, Default)]
pub(crate) struct Job {
    cancelled: AtomicBool,
    parts_done: AtomicUsize,
    parts_expected: AtomicUsize,
}

impl Job {
    /// Asks the work to stop, and returns whether it had been asked before.
    pub fn cancel(&self) -> bool {
        self.cancelled.swap(true, Relaxed)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Adds parts to the work that lies ahead.
    pub fn add_parts(&self, parts: usize) {
        self.parts_expected.fetch_add(parts, Relaxed);
    }

    /// Counts one more part as done.
    pub fn advance(&self) {
        self.parts_done.fetch_add(1, Relaxed);
    }

    /// Returns the numbers of parts done and expected. Both are 0 for work that cannot tell.
    pub fn progress(&self) -> (usize, usize) {
        (self.parts_done.load(Relaxed), self.parts_expected.load(Relaxed))
    }
}
