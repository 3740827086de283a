//! The tests that every game must pass, run on this one.

use super::{Four, rules::Column};
use crate::{
    formats::conformance::check_game,
    language::{Locale, Message},
};

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/four-in-a-row-v1.replay");
    check_game::<Four>(frozen, 700, |_, rng| Column(rng.below(9) as u8));
}

#[test]
fn what_the_records_hold_is_read_back_in_spanish() {
    let spanish = Locale::of_tag("es").unwrap();
    for (stored, shown) in [
        ("Player 3 wins", "Gana el jugador 3"),
        ("Drawn, with the board full", "Empate, con el tablero lleno"),
        ("Novice bot", "Bot novato"),
        ("Casual bot", "Bot casual"),
        ("Strong bot", "Bot experto"),
        ("Master bot", "Bot maestro"),
    ] {
        assert_eq!(spanish.during(|| Message::from_stored(stored).text()), shown);
    }
}
