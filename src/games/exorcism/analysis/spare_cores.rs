//! Running parallel tasks on all cores but one, so that the window stays responsive.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool with one thread fewer than rayon's own, or `None` if its threads could not be started.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let spare = rayon::current_num_threads().saturating_sub(1).max(1);
    ThreadPoolBuilder::new().num_threads(spare).build().ok()
});

/// Calls `work` so that its parallel iterators leave one core to the window, if there are several.
pub(crate) fn on_spare_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
