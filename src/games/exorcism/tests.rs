//! The tests that every game must pass, run on this one, and those of its records.

use super::{
    Exorcism,
    rules::{Action, Input, Level, Look},
};
use crate::{formats::conformance::check_game, profile::records::LevelKey};

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/exorcism-v1.replay");
    check_game::<Exorcism>(frozen, 700, |_, rng| {
        Input::new(rng.below(2), Action::ALL[rng.below(6)])
    });
}

#[test]
fn a_look_leaves_a_level_its_records() {
    let dressed = Level { look: Some(Look::Crypt), ..Level::starter() };
    assert_eq!(LevelKey::of::<Exorcism>(&dressed), LevelKey::of::<Exorcism>(&Level::starter()));
}
