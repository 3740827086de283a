//! Holding the app's background work back, so that a test can see the window while it waits.
//!
//! Otherwise each frame waits for the files that are being opened, so that no test depends on how
//! quick the machine is.

use std::{
    cell::RefCell,
    thread,
    time::{Duration, Instant},
};

use egui::Context;

use super::Driver;
use crate::{
    app::App,
    games::catalogue,
    ui::{
        background::{Spawner, Task},
        questions::Worker,
    },
};

/// The longest that a frame waits for files while no work is held.
const LOAD_WAIT: Duration = Duration::from_secs(120);

thread_local! {
    /// The tasks that this test is holding back, or `None` while they run.
    static HELD: RefCell<Option<Vec<Task>>> = const { RefCell::new(None) };
}

/// Makes an app hold its work back if the test does, and else wait for its files.
pub(super) fn configure(ctx: &Context, app: &mut App) {
    if is_holding() {
        app.load_wait = Duration::ZERO;
        Spawner(hold_or_run).install(ctx);
    } else {
        app.load_wait = LOAD_WAIT;
    }
}

/// Returns whether the test is holding work back.
pub(super) fn is_holding() -> bool {
    HELD.with_borrow(Option::is_some)
}

/// Holds a task back if the test does, and else runs it on a thread.
fn hold_or_run(_delay: Duration, task: Task) {
    HELD.with_borrow_mut(|held| match held {
        Some(tasks) => tasks.push(task),
        None => _ = thread::spawn(task),
    });
}

impl Driver {
    /// Sends the games' questions as text from now on, as a web page does to its worker.
    pub fn ask_a_worker(&mut self) {
        Worker(|message, on_answer| on_answer(&catalogue::answer(&message).unwrap()))
            .install(&self.harness.ctx);
    }

    /// Holds back all background work from now on, that of a restarted app too.
    pub fn hold_work(&mut self) {
        HELD.set(Some(Vec::new()));
        configure(&self.harness.ctx.clone(), self.harness.state_mut());
    }

    /// Starts an app whose background work is held back from its first frame.
    pub fn holding_work(start: impl FnOnce() -> Self) -> Self {
        HELD.set(Some(Vec::new()));
        start()
    }

    /// Does the held work, and any that follows from it, until two seconds pass with no more.
    pub fn finish_held_work(&mut self) {
        let deadline = Instant::now() + LOAD_WAIT;
        loop {
            self.wait(2.0);
            if HELD.with_borrow(|held| held.as_ref().unwrap().is_empty()) {
                return;
            }
            assert!(Instant::now() < deadline, "the background work never ends");
            self.do_held_work();
        }
    }

    /// Does the work that has been held so far and runs a frame, but goes on holding new work.
    pub fn do_held_work(&mut self) {
        for task in HELD.replace(Some(Vec::new())).unwrap() {
            task();
        }
        self.frames(1);
    }

    /// Lets all background work run again, and runs frames until the files are open.
    pub fn release_work(&mut self) {
        for task in HELD.take().unwrap() {
            thread::spawn(task);
        }
        configure(&self.harness.ctx.clone(), self.harness.state_mut());
        self.frames(3);
    }
}
