//! The grid's tests, and the random rooms that they and other layers' property tests share.

mod connectivity;
mod editing;
mod walking;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Mask, Room, Size};
use crate::engine::Rng;

/// Returns the settings with which a property test sees the same cases on every run.
pub(crate) fn seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Returns a room in which each cell is a wall by chance.
pub(crate) fn random_room(size: Size, wall_percent: usize, seed: u64) -> Room {
    let mut rng = Rng::new(seed);
    Room::new(Mask::from_fn(size, |_| rng.below(100) >= wall_percent))
}

/// Generates rooms whose widths fall on both sides of the 64-bit word boundaries, and narrow rooms
/// that span several bands.
fn any_room() -> impl Strategy<Value = Room> {
    let width = prop_oneof![1..20, 62..67, 126..131];
    let size = prop_oneof![(width, 1..12), (1..10, 30..100)];
    (size, 0..70usize, any::<u64>()).prop_map(|((width, height), walls, seed)| {
        random_room(Size::new(width, height), walls, seed)
    })
}
