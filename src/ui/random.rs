//! Seeds for games that must differ from one to the next.

use std::hash::{BuildHasher, RandomState};

use web_time::SystemTime;

/// Returns a different number at each call. It hashes the time, since in a web page the keys of
/// hash maps are the same at every visit.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}
