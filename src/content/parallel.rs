//! Working on many levels at once.

use rayon::{ThreadPoolBuilder, prelude::*};

use crate::{analysis::Assessment, engine::Job, language::Locale};

/// Returns what `work` makes of each item, in order, or `None` if the job is cancelled. The threads
/// have the stack that a solver needs.
pub(crate) fn on_every_core<T: Sync, R: Send>(
    items: &[T],
    job: &Job,
    work: impl Fn(&T) -> R + Sync,
) -> Option<Vec<R>> {
    let work_if_wanted = |item: &T| (!job.is_cancelled()).then(|| work(item));
    let results: Option<Vec<R>> = match speaking(Locale::current())
        .stack_size(Assessment::STACK_BYTES)
        .build()
    {
        // Levels differ greatly in the time that they take, so each is a task of its own.
        Ok(pool) => pool.install(|| items.par_iter().with_max_len(1).map(work_if_wanted).collect()),
        Err(_) => items.iter().map(work_if_wanted).collect(),
    };
    results.filter(|_| !job.is_cancelled())
}

/// Makes the threads that solvers and simulations share speak a language. It has no effect once
/// any of them has worked.
pub(crate) fn speak_on_every_core(language: Locale) {
    _ = speaking(language).build_global();
}

/// Returns the makings of a pool whose threads speak a language.
fn speaking(language: Locale) -> ThreadPoolBuilder {
    ThreadPoolBuilder::new().start_handler(move |_| language.make_current())
}
