//! The tests that every game must pass, run on this one.

use super::{Four, rules::Column};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/four-in-a-row-v1.replay");
    check_game::<Four>(frozen, 700, |_, rng| Column(rng.below(9) as u8));
}
