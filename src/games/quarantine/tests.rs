//! The tests that every game must pass, run on this one.

use super::{
    Quarantine,
    rules::{Character, Controls, Input, Squad},
};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/quarantine-v1.replay");
    check_game::<Quarantine>(frozen, 2500, |state, rng| {
        let mut controls = || Controls {
            x: rng.below(3) as i8 - 1,
            y: rng.below(3) as i8 - 1,
            fire: rng.below(200) == 0,
            uses: rng.below(9) == 0,
        };
        let squad = Squad { second: Some(Character::Bruno), spare_rounds: 7, ..Squad::default() };
        Input { officers: [controls(), controls()], squad: (state.ticks == 0).then_some(squad) }
    });
}
