//! Running parallel work without starving the window.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool with one thread fewer than rayon's own, or `None` if its threads could not be started.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let spare = rayon::current_num_threads().saturating_sub(1).max(1);
    ThreadPoolBuilder::new().num_threads(spare).build().ok()
});

/// Runs some work so that its parallel parts leave one core to the window, if there are several.
pub(crate) fn on_spare_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
