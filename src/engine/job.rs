//! Progress and cancellation for slow work.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

/// The state that slow work shares with whoever waits for it.
///
/// The work reports how far it has got, and the waiter can ask it to stop. A clone is another
/// handle on the same work.
#[derive(Clone, Debug, Default)]
pub(crate) struct Job {
    shared: Arc<Shared>,
}

/// What all the handles on one piece of work see. A part is whatever unit the work counts its
/// progress in.
#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    parts_done: AtomicUsize,
    parts_expected: AtomicUsize,
}

impl Job {
    /// Asks the work to stop, and returns whether it had been asked before.
    pub fn cancel(&self) -> bool {
        self.shared.cancelled.swap(true, Relaxed)
    }

    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
    }

    /// Adds parts to the work that lies ahead.
    pub fn add_parts(&self, parts: usize) {
        self.shared.parts_expected.fetch_add(parts, Relaxed);
    }

    /// Counts one more part as done.
    pub fn advance(&self) {
        self.shared.parts_done.fetch_add(1, Relaxed);
    }

    /// Returns the numbers of parts done and expected. Both are 0 for work that cannot tell.
    pub fn progress(&self) -> (usize, usize) {
        (self.shared.parts_done.load(Relaxed), self.shared.parts_expected.load(Relaxed))
    }
}
