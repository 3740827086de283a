//! Runs slow work on another thread, and runs it again when its input changes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    time::Duration,
};

use egui::{Context, Id};
use web_time::Instant;

use super::first_frames::request_frame_for_answer;
use crate::engine::Job;

/// How often the window is redrawn while it shows progress.
pub(super) const PROGRESS_REDRAW: Duration = Duration::from_millis(100);
/// The time beyond which work counts as slow, which is about a frame.
const SLOW_WORK: Duration = Duration::from_millis(16);
/// How long slow work waits before it starts again, so that it does not compete for the processor
/// with a drag that is still editing its input.
const RESTART_DELAY: Duration = Duration::from_millis(150);

/// A piece of slow work.
pub(crate) type Task = Box<dyn FnOnce() + Send>;

/// A function that starts a task after a delay. The program that hosts the window provides it,
/// since not every platform has threads.
#[derive(Clone, Copy)]
pub(crate) struct Spawner(pub fn(Duration, Task));

impl Spawner {
    /// Makes this the spawner of all the background work in a window.
    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Returns a window's spawner. Where none is installed, tasks run at once, in the frame.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Self(|_, task| task()))
    }
}

/// Work that has been started, and whose answer has not been received.
struct Running<K, T> {
    input: K,
    job: Job,
    /// The channel for its answer. It carries `None` if the work was cancelled.
    result: Receiver<Option<T>>,
}

/// The way by which work that has been started hands in its answer. Dropping it unused counts as
/// a panic.
pub(super) struct Delivery<T> {
    job: Job,
    sender: Sender<Option<T>>,
    ctx: Context,
}

impl<T> Delivery<T> {
    /// Hands in the answer, or none if the work was cancelled, and asks for a frame.
    pub(super) fn send(self, answer: Option<T>) {
        // Nobody is listening if the tab has been closed.
        _ = self.sender.send(answer.filter(|_| !self.job.is_cancelled()));
        request_frame_for_answer(&self.ctx);
    }
}

/// What finished work gave, with the input that it is about.
struct Answer<K, T> {
    input: K,
    value: T,
}

/// A value of type `T` that is worked out in the background from an input of type `K`.
///
/// At most one task runs at a time, and an answer always comes with the input that it is about.
pub(crate) struct Background<K, T> {
    running: Option<Running<K, T>>,
    latest: Option<Answer<K, T>>,
    /// Whether the last task took longer than [`SLOW_WORK`].
    is_slow: Arc<AtomicBool>,
}

impl<K, T> Default for Background<K, T> {
    fn default() -> Self {
        Self { running: None, latest: None, is_slow: Arc::default() }
    }
}

impl<K, T> Drop for Background<K, T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl<K, T> Background<K, T> {
    /// Cancels the running work, for when no answer is wanted for now. The latest answer is kept.
    pub fn cancel(&mut self) {
        if let Some(running) = &self.running {
            running.job.cancel();
        }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Background<K, T> {
    /// Returns the answer for an input, once it is ready.
    pub fn answer(&self, input: &K) -> Option<&T> {
        let latest = self.latest.as_ref()?;
        (latest.input == *input).then_some(&latest.value)
    }

    /// Returns the latest answer as `(input, value)`. If that input is not the present one, the
    /// caller must show the value as out of date.
    pub fn latest(&self) -> Option<(&K, &T)> {
        self.latest.as_ref().map(|latest| (&latest.input, &latest.value))
    }

    /// Returns the share of the running work that is done, from 0 to 1, or `None` if nothing is
    /// running. Asking keeps the window redrawing.
    pub fn progress(&self, ctx: &Context) -> Option<f32> {
        let (done, total) = self.running.as_ref()?.job.progress();
        ctx.request_repaint_after(PROGRESS_REDRAW);
        Some(done as f32 / total.max(1) as f32)
    }

    /// Asks for the answer for an input, and cancels any work on another. Call it in every frame.
    ///
    /// The work should stop soon after its job is cancelled, and return none only then.
    pub fn request(
        &mut self,
        ctx: &Context,
        input: &K,
        work: impl FnOnce(&K, &Job) -> Option<T> + Send + 'static,
    ) {
        self.request_with(ctx, input, || work);
    }

    /// Asks for the answer for an input, and calls `prepare` to make the work only when it is to
    /// start.
    pub fn request_with<W>(&mut self, ctx: &Context, input: &K, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&K, &Job) -> Option<T> + Send + 'static,
    {
        if let Some(delivery) = self.begin_if_due(ctx, input) {
            self.spawn(ctx, input.clone(), delivery, prepare());
        }
    }

    /// Counts work on an input as running, unless its answer is known or other work has yet to
    /// end. The caller must then have the work done.
    pub(super) fn begin_if_due(&mut self, ctx: &Context, input: &K) -> Option<Delivery<T>> {
        self.poll(input);
        if self.running.is_some() || self.answer(input).is_some() {
            return None;
        }
        let (sender, result) = mpsc::channel();
        let job = Job::default();
        self.running = Some(Running { input: input.clone(), job: job.clone(), result });
        Some(Delivery { job, sender, ctx: ctx.clone() })
    }

    /// Takes the running work's answer if it is ready, and cancels it if its input is not the
    /// wanted one.
    fn poll(&mut self, wanted: &K) {
        let Some(running) = self.running.take() else { return };
        match running.result.try_recv() {
            Ok(Some(value)) => self.latest = Some(Answer { input: running.input, value }),
            Ok(None) => {}
            Err(TryRecvError::Empty) => {
                if running.input != *wanted {
                    running.job.cancel();
                }
                self.running = Some(running);
            }
            // Work that panicked would only panic again, so it counts as running until its input
            // changes.
            Err(TryRecvError::Disconnected) => {
                if running.input == *wanted {
                    self.running = Some(running);
                }
            }
        }
    }

    /// Hands work to the window's spawner.
    fn spawn(
        &self,
        ctx: &Context,
        input: K,
        delivery: Delivery<T>,
        work: impl FnOnce(&K, &Job) -> Option<T> + Send + 'static,
    ) {
        let is_slow = Arc::clone(&self.is_slow);
        let delay = if is_slow.load(Relaxed) { RESTART_DELAY } else { Duration::ZERO };
        let Spawner(spawn) = Spawner::of(ctx);
        let task = move || {
            let mut answer = None;
            if !delivery.job.is_cancelled() {
                let started = Instant::now();
                answer = work(&input, &delivery.job);
                is_slow.store(started.elapsed() > SLOW_WORK, Relaxed);
            }
            delivery.send(answer);
        };
        spawn(delay, Box::new(task));
    }
}
