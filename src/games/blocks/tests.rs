//! The tests that every game must pass, run on this one.

use strum::VariantArray;

use super::{
    Blocks,
    rules::{Input, SoftDrop},
};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/blocks-v1.replay");
    let shifts = [-Input::TO_WALL, -1, -1, 0, 0, 1, 1, Input::TO_WALL];
    check_game::<Blocks>(frozen, 700, |state, rng| Input {
        start_speed: (state.ticks == 0 && rng.below(2) == 0).then(|| rng.below(25) as u8),
        turn: rng.below(4) as i8 - 1,
        shift: shifts[rng.below(shifts.len())],
        hold: rng.below(9) == 0,
        soft_drop: SoftDrop::VARIANTS.get(rng.below(10)).copied(),
        hard_drop: rng.below(12) == 0,
    });
}
