//! The tests that every game must pass, run on this one.

use super::{
    Chess,
    rules::{Input, Square, WrittenMove},
};
use crate::formats::conformance::check_game;

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/chess-v1.replay");
    check_game::<Chess>(frozen, 700, |state, rng| {
        let moves = state.legal_moves();
        let from = Square::ALL[rng.below(64)];
        let to = Square::ALL[rng.below(64)];
        let guess = Input::Move(WrittenMove::between(from, to, None));
        moves.get(rng.below(moves.len() + 4)).map_or(guess, |&chosen| state.input_for(chosen))
    });
}
