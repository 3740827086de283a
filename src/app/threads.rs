//! The threads on which the window's background work runs.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::{analysis::Assessment, language::Locale, ui::background::Task};

/// The time beyond which a task may have used enough memory to be worth giving back.
const LARGE_TASK: Duration = Duration::from_millis(5);

/// Runs background work on a thread of its own, after a delay.
pub(super) fn run_on_thread(delay: Duration, task: Task) {
    let locale = Locale::current();
    // If no thread can be had, the task is dropped, which its owner sees as it would a panic.
    _ = thread::Builder::new().stack_size(Assessment::STACK_BYTES).spawn(move || {
        thread::sleep(delay);
        let started = Instant::now();
        locale.during(task);
        if started.elapsed() > LARGE_TASK {
            give_back_freed_memory();
        }
    });
}

/// Returns freed memory to the system. glibc would keep what each thread's solver has used, where
/// no other thread can reuse it.
fn give_back_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library has no safe form of this call")]
    // SAFETY: it takes no pointer, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}
