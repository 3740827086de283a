//! The tests that every game must pass, run on this one.

use super::{Blocks, rules::Input};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/blocks-v1.replay");
    check_game::<Blocks>(frozen, 700, |_, rng| Input {
        turn: rng.below(3) as i8 - 1,
        shift: rng.below(3) as i8 - 1,
        hold: rng.below(9) == 0,
        soft_drop: rng.below(2) == 0,
        hard_drop: rng.below(12) == 0,
    });
}
