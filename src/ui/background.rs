//! Slow work on another thread, redone when its input changes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, TryRecvError},
    },
    time::Duration,
};

use web_time::Instant;

use crate::engine::Job;

const PROGRESS_REDRAW: Duration = Duration::from_millis(100);

/// Work that took longer than a frame waits this long for the next edit before it starts again,
/// so that it does not take the cores from a stroke.
const SLOW: Duration = Duration::from_millis(16);
const PATIENCE: Duration = Duration::from_millis(150);

/// A piece of slow work.
pub(crate) type Task = Box<dyn FnOnce() + Send>;

/// Starts a task after a delay. The host provides it, since not every host has threads.
#[derive(Clone, Copy)]
pub(crate) struct Spawner(pub fn(Duration, Task));

impl Spawner {
    /// Makes it run all the background work of a window.
    pub fn install(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }

    /// Returns a window's spawner. Where none is installed, tasks run at once, in the frame.
    fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(Self(|_, task| task()))
    }
}

struct Running<K, T> {
    input: K,
    job: Arc<Job>,
    result: Receiver<Option<T>>,
}

/// At most one thread runs, and an answer always comes with the input that it is about.
pub(crate) struct Background<K, T> {
    running: Option<Running<K, T>>,
    answer: Option<(K, T)>,
    is_slow: Arc<AtomicBool>,
}

impl<K, T> Default for Background<K, T> {
    fn default() -> Self {
        Self { running: None, answer: None, is_slow: Arc::default() }
    }
}

impl<K, T> Drop for Background<K, T> {
    fn drop(&mut self) {
        self.running.iter().for_each(|running| _ = running.job.cancel());
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Background<K, T> {
    pub fn answer(&self, input: &K) -> Option<&T> {
        self.latest().filter(|(about, _)| *about == input).map(|(_, answer)| answer)
    }

    /// It may be about an earlier input, and must then be shown as out of date.
    pub fn latest(&self) -> Option<(&K, &T)> {
        self.answer.as_ref().map(|(about, answer)| (about, answer))
    }

    /// The share of the running work that is done. Asking keeps the window redrawing.
    pub fn progress(&self, ctx: &egui::Context) -> Option<f32> {
        let (done, total) = self.running.as_ref()?.job.progress();
        ctx.request_repaint_after(PROGRESS_REDRAW);
        Some(done as f32 / total.max(1) as f32)
    }

    /// For when no answer is wanted for now.
    pub fn pause(&mut self) {
        self.running.iter().for_each(|running| _ = running.job.cancel());
    }

    /// Call it every frame. The work should stop soon after its job is cancelled, and only then give none.
    pub fn want(
        &mut self,
        ctx: &egui::Context,
        input: &K,
        work: impl FnOnce(&K, &Job) -> Option<T> + Send + 'static,
    ) {
        self.want_with(ctx, input, || work);
    }

    /// The same, for work that is not worth making on every frame.
    pub fn want_with<W>(&mut self, ctx: &egui::Context, input: &K, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&K, &Job) -> Option<T> + Send + 'static,
    {
        if let Some(running) = self.running.take() {
            match running.result.try_recv() {
                Ok(Some(answer)) => self.answer = Some((running.input, answer)),
                Ok(None) => {}
                // Work that panicked would only panic again, so it stays as if it still ran.
                Err(TryRecvError::Disconnected) if running.input != *input => {}
                Err(_) => {
                    if running.input != *input {
                        running.job.cancel();
                    }
                    self.running = Some(running);
                }
            }
        }
        if self.running.is_none() && self.answer(input).is_none() {
            let ((sender, result), job) = (mpsc::channel(), Arc::new(Job::default()));
            self.running = Some(Running { input: input.clone(), job: Arc::clone(&job), result });
            let (work, input, ctx) = (prepare(), input.clone(), ctx.clone());
            let is_slow = Arc::clone(&self.is_slow);
            let delay = if is_slow.load(Relaxed) { PATIENCE } else { Duration::ZERO };
            let spawner = Spawner::of(&ctx);
            let task = Box::new(move || {
                let answer =
                    Some(Instant::now()).filter(|_| !job.is_cancelled()).and_then(|start| {
                        let answer = work(&input, &job);
                        is_slow.store(start.elapsed() > SLOW, Relaxed);
                        answer
                    });
                // Nobody is listening if the tab has been closed.
                _ = sender.send(answer.filter(|_| !job.is_cancelled()));
                ctx.request_repaint();
            });
            (spawner.0)(delay, task);
        }
    }
}
