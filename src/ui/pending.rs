//! Slow work on another thread, done once.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError},
    task::Poll,
    time::Duration,
};

use egui::Context;

use super::background::{PROGRESS_REDRAW, Spawner};
use crate::engine::Job;

/// A value that is being worked out in the background. Dropping this cancels the work.
pub(crate) struct Pending<T> {
    job: Job,
    result: Receiver<T>,
}

impl<T: Send + 'static> Pending<T> {
    /// Starts work in the background, through the window's [`Spawner`]. The window is redrawn when
    /// it ends.
    pub fn start(ctx: &Context, work: impl FnOnce(&Job) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Job::default();
        let pending = Self { job: job.clone(), result };
        let Spawner(spawn) = Spawner::of(ctx);
        let ctx = ctx.clone();
        let task = move || {
            if !job.is_cancelled() {
                // Nobody is listening if it has been cancelled since.
                _ = sender.send(work(&job));
                ctx.request_repaint();
            }
        };
        spawn(Duration::ZERO, Box::new(task));
        pending
    }
}

impl<T> Pending<T> {
    /// Takes the value if it is ready. It is `Ready(None)` if the work has panicked.
    pub fn poll(&self) -> Poll<Option<T>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    /// Does what [`Self::poll`] does, but first waits up to `timeout` for the work to end.
    pub fn wait(&self, timeout: Duration) -> Poll<Option<T>> {
        match self.result.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }

    /// Returns the share of the work that is done, or `None` while the work cannot tell. Asking
    /// keeps the window redrawing.
    pub fn progress(&self, ctx: &Context) -> Option<f32> {
        ctx.request_repaint_after(PROGRESS_REDRAW);
        let (done, total) = self.job.progress();
        (total > 0).then(|| done as f32 / total as f32)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}
