//! The tests that every game must pass, run on this one.

use super::{Contagion, rules::Input};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/contagion-v1.replay");
    check_game::<Contagion>(frozen, 3600, |_, rng| Input {
        x: rng.below(3) as i8 - 1,
        y: rng.below(3) as i8 - 1,
        bite: rng.below(90) == 0,
        pounce: rng.below(9) == 0,
        howl: rng.below(9) == 0,
    });
}
