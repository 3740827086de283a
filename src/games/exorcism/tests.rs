//! The tests that every game must pass, run on this one.

use super::{
    Exorcism,
    rules::{Action, Input},
};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/exorcism-v1.replay");
    check_game::<Exorcism>(frozen, 700, |_, rng| {
        Input::new(rng.below(2), Action::ALL[rng.below(6)])
    });
}
