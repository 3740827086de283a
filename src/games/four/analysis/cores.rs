//! The sharing of a search among the processor's cores.
//!
//! A position's moves are searched one at a time until they prove slow. The rest are then searched
//! side by side, and all stop as soon as one is good enough. A *node* is a position that is visited.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicI32, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A function that is told the nodes visited so far, and returns whether the search must stop.
pub(crate) type GivesUp<'a> = &'a (dyn Fn(u64) -> bool + Sync);

/// Whether there are threads. It keeps the code for them out of a web page.
pub(super) const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));
/// The nodes that a position's first moves must take for its others to be shared out.
const NODES_BEFORE_SHARING: u64 = 10_000;

/// What came of searching one move or several.
pub(super) struct Searched {
    /// The best score, or `None` if the search gave up.
    pub score: Option<i32>,
    /// The nodes visited.
    pub nodes: u64,
}

/// The threads of one solver, which are started when its search first proves slow.
///
/// They are its own, since a thread of a shared pool could take up another solver's long search
/// and keep this one waiting.
pub(super) struct Cores {
    /// The number of threads, or 0 for one on each core.
    threads: usize,
    nodes_before_sharing: u64,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Cores {
    pub fn new(threads: usize) -> Self {
        Self { threads, nodes_before_sharing: NODES_BEFORE_SHARING, pool: OnceLock::new() }
    }

    /// Returns some threads that share out even the smallest search.
    #[cfg(test)]
    pub fn eager(threads: usize) -> Self {
        Self { threads, nodes_before_sharing: 1, pool: OnceLock::new() }
    }

    /// Returns the threads to share out a position's other moves among, if its first moves took
    /// enough `nodes` for that to pay.
    #[inline]
    pub fn worth_using_after(&self, nodes: u64) -> Option<&ThreadPool> {
        if nodes < self.nodes_before_sharing {
            return None;
        }
        let start = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        self.pool.get_or_init(start).as_ref().filter(|pool| pool.current_num_threads() > 1)
    }
}

/// Searches moves side by side, in their order, until one scores at least `target`.
///
/// `search` searches one move, and must stop when the function that it is given says so.
/// `gives_up` is told the nodes that all of them have visited together.
pub(super) fn best_of<M: Sync>(
    pool: &ThreadPool,
    moves: &[M],
    target: i32,
    gives_up: GivesUp<'_>,
    search: impl Fn(&M, GivesUp<'_>) -> Searched + Sync,
) -> Searched {
    let best = AtomicI32::new(i32::MIN);
    let total = AtomicU64::new(0);
    let is_incomplete = AtomicBool::new(false);
    let next_index = AtomicUsize::new(0);
    let search_next = || {
        let counted = AtomicU64::new(0);
        let add_to_total = |nodes: u64| {
            let new = nodes.saturating_sub(counted.fetch_max(nodes, Relaxed));
            total.fetch_add(new, Relaxed) + new
        };
        let must_stop = |nodes| best.load(Relaxed) >= target || gives_up(add_to_total(nodes));
        let next = &moves[next_index.fetch_add(1, Relaxed)];
        let stopped = Searched { score: None, nodes: 0 };
        let searched = if must_stop(0) { stopped } else { search(next, &must_stop) };
        add_to_total(searched.nodes);
        match searched.score {
            Some(score) => _ = best.fetch_max(score, Relaxed),
            None => is_incomplete.store(true, Relaxed),
        }
    };
    pool.scope(|scope| {
        for _ in moves {
            scope.spawn(|_| search_next());
        }
    });
    let best = best.into_inner();
    // One good move is proof enough, but to call them all bad takes every one.
    let is_proved = best >= target || !is_incomplete.into_inner();
    Searched { score: is_proved.then_some(best), nodes: total.into_inner() }
}
