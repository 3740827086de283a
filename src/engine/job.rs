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
    cancelled: Arc<AtomicBool>,
    progress: Arc<Progress>,
}

/// How far a piece of work has got. A part is whatever unit the work counts in.
#[derive(Debug, Default)]
struct Progress {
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

    /// Returns a job that is cancelled with this one, but whose parts are not counted in it. It
    /// suits work that is itself one of this job's parts.
    pub fn without_progress(&self) -> Self {
        Self { cancelled: Arc::clone(&self.cancelled), progress: Arc::default() }
    }

    /// Adds parts to the work that lies ahead.
    pub fn add_parts(&self, parts: usize) {
        self.progress.parts_expected.fetch_add(parts, Relaxed);
    }

    /// Counts one more part as done.
    pub fn advance(&self) {
        self.progress.parts_done.fetch_add(1, Relaxed);
    }

    /// Returns the numbers of parts done and expected. Both are 0 for work that cannot tell.
    pub fn progress(&self) -> (usize, usize) {
        (self.progress.parts_done.load(Relaxed), self.progress.parts_expected.load(Relaxed))
    }
}
