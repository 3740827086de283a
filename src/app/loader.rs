//! The queue of files that the window is waiting for.
//!
//! A *load* is slow work, such as reading a file, together with what the window then does with the
//! result. Loads run on another thread one at a time, so their results come in the order of the
//! queue.

use std::{collections::VecDeque, sync::mpsc, task::Poll, time::Duration};

use egui::Context;

use crate::{engine::Job, language::Message, ui::pending::Pending};

/// The seconds for which the user is kept waiting before a dialog shows the progress.
const QUIET_SECONDS: f64 = 0.3;

/// Slow work, and what a window of type `W` does once that has ended.
pub(super) struct Load<W> {
    /// What the dialog calls it, such as "Opening maze.ron".
    pub label: Message,
    /// The work, until it is started.
    work: Option<Work>,
    finish: Finish<W>,
}

/// Work for another thread. It sends its result to the load's [`Finish`] through a channel.
type Work = Box<dyn FnOnce(&Job) + Send>;

/// What a window does when a load's work has ended, or has been given up.
type Finish<W> = Box<dyn FnOnce(&mut W, &Context)>;

impl<W> Load<W> {
    /// Returns a load. `finish` gets the work's result, or `None` if it was cancelled or panicked.
    pub fn new<T: Send + 'static>(
        label: impl Into<Message>,
        work: impl FnOnce(&Job) -> T + Send + 'static,
        finish: impl FnOnce(&mut W, Option<T>, &Context) + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let work = move |job: &Job| {
            let value = work(job);
            // What work gives after it is cancelled may be incomplete.
            if !job.is_cancelled() {
                _ = sender.send(value);
            }
        };
        Self {
            label: label.into(),
            work: Some(Box::new(work)),
            finish: Box::new(move |window, ctx| finish(window, result.try_recv().ok(), ctx)),
        }
    }

    /// Hands the window whatever the work has given.
    pub fn finish(self, window: &mut W, ctx: &Context) {
        (self.finish)(window, ctx);
    }
}

/// A load whose work has ended.
pub(super) struct Ended<W> {
    pub load: Load<W>,
    pub has_panicked: bool,
}

/// How far the loads have got.
pub(super) struct Progress<'a> {
    /// The label of the load that is running.
    pub label: &'a Message,
    /// The share of it that is done, from 0 to 1, or `None` if it cannot tell.
    pub share: Option<f32>,
    /// The number of loads after it.
    pub waiting: usize,
}

/// The loads of a window of type `W`.
pub(super) struct Loader<W> {
    /// The load whose work is under way.
    running: Option<(Load<W>, Pending<()>)>,
    waiting: VecDeque<Load<W>>,
    /// When the user began to wait, in seconds on the window's clock.
    busy_since: Option<f64>,
}

impl<W> Default for Loader<W> {
    fn default() -> Self {
        Self { running: None, waiting: VecDeque::new(), busy_since: None }
    }
}

impl<W> Loader<W> {
    /// Returns whether any load has yet to finish.
    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    /// Adds a load after all the others.
    pub fn push(&mut self, load: Load<W>) {
        self.waiting.push_back(load);
    }

    /// Adds a load ahead of those that wait, for one that continues a load that has just finished.
    pub fn push_next(&mut self, load: Load<W>) {
        self.waiting.push_front(load);
    }

    /// Starts the next load unless one is under way, and returns it if it ends within `timeout`.
    pub fn advance(&mut self, ctx: &Context, timeout: Duration) -> Option<Ended<W>> {
        if self.running.is_none() {
            let mut load = self.waiting.pop_front()?;
            let pending = Pending::start(ctx, load.work.take()?);
            self.running = Some((load, pending));
        }
        self.busy_since.get_or_insert(ctx.time());
        let (_, pending) = self.running.as_ref()?;
        let Poll::Ready(result) = pending.wait(timeout) else { return None };
        let (load, _) = self.running.take()?;
        Some(Ended { load, has_panicked: result.is_none() })
    }

    /// Notes that the user is no longer waiting, so that the next load again runs for
    /// [`QUIET_SECONDS`] before a dialog shows.
    pub fn rest(&mut self) {
        self.busy_since = None;
    }

    /// Returns the progress, once the user has waited long enough to be shown it. Asking keeps the
    /// window redrawing.
    pub fn progress(&self, ctx: &Context) -> Option<Progress<'_>> {
        let (load, pending) = self.running.as_ref()?;
        let share = pending.progress(ctx);
        let is_due = ctx.time() - self.busy_since? >= QUIET_SECONDS;
        is_due.then_some(Progress { label: &load.label, share, waiting: self.waiting.len() })
    }

    /// Cancels the running load, and returns it to be finished.
    pub fn cancel(&mut self) -> Option<Load<W>> {
        self.running.take().map(|(load, _)| load)
    }

    /// Cancels every load, and returns them in order to be finished.
    pub fn cancel_all(&mut self) -> Vec<Load<W>> {
        self.cancel().into_iter().chain(self.waiting.drain(..)).collect()
    }
}
