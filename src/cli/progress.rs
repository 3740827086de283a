//! Long commands: a progress bar on a terminal, and a clean stop on Ctrl+C.

use std::{
    process,
    sync::{
        LazyLock,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::status::{Failure, Status};
use crate::{engine::Job, language::Locale};

/// The time between two drawings of the bar. Work that ends sooner shows none.
const REDRAW_INTERVAL: Duration = Duration::from_millis(200);

/// The job that Ctrl+C cancels; a second Ctrl+C ends the program. The handler stays for the rest
/// of the run, so that the first cannot cut a file's writing short.
static JOB: LazyLock<Job> = LazyLock::new(|| {
    // If it cannot be set, Ctrl+C ends the program as it would any other.
    _ = ctrlc::set_handler(|| {
        let was_cancelled = JOB.cancel();
        if was_cancelled {
            process::exit(Status::Interrupted as i32);
        }
    });
    Job::default()
});

/// Runs work under a progress bar. The work must stop soon after its job is cancelled, and may
/// then return `None`.
pub(super) fn watch<T>(
    label: &'static str,
    work: impl FnOnce(&Job) -> Option<T>,
) -> Result<T, Failure> {
    let job: &Job = &JOB;
    let (running, ended) = mpsc::channel();
    let result = thread::scope(|scope| {
        let language = Locale::current();
        scope.spawn(move || language.during(|| draw_bar(label, job, &ended)));
        // Dropping the sender ends the bar, even if the work panics.
        let _running = running;
        work(job)
    });
    result.filter(|_| !job.is_cancelled()).ok_or(Failure::Interrupted)
}

/// Draws a job's progress until the channel closes, if standard error is a terminal.
fn draw_bar(label: &str, job: &Job, ended: &Receiver<()>) {
    let bar = ProgressBar::no_length();
    while ended.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let (done, total) = job.progress();
        let figures = if total == 0 {
            "{spinner} {elapsed}".to_owned()
        } else {
            let times = tr!("cli-progress-times", elapsed = "{elapsed}", left = "{eta}");
            format!("{{bar:30}} {{percent}}% {times}")
        };
        if let Ok(style) = ProgressStyle::with_template(&format!("{label} {figures}")) {
            bar.set_style(style);
        }
        bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
        bar.tick();
    }
    bar.finish_and_clear();
}
