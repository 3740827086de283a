//! The tests that every game must pass, run on this one.

use super::{
    Chess,
    rules::{Input, Language, Square, WrittenMove},
};
use crate::{
    formats::conformance::check_game,
    language::{Locale, Message},
};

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

#[test]
fn the_endings_that_the_records_hold_are_read_back_in_spanish() {
    let spanish = Locale::of_tag("es").unwrap();
    for (stored, shown) in [
        ("White wins by checkmate", "Ganan las blancas por jaque mate"),
        ("Black wins by checkmate", "Ganan las negras por jaque mate"),
        ("White wins by resignation", "Ganan las blancas por abandono"),
        ("Black wins by resignation", "Ganan las negras por abandono"),
        ("Drawn by stalemate", "Tablas por ahogado"),
        ("Drawn, as neither side has the pieces to mate", "Tablas por material insuficiente"),
        ("Drawn by threefold repetition", "Tablas por triple repetición"),
        ("Drawn by the fifty-move rule", "Tablas por la regla de las cincuenta jugadas"),
        ("Drawn by agreement", "Tablas de común acuerdo"),
    ] {
        assert_eq!(spanish.during(|| Message::from_stored(stored).text()), shown);
    }
}

#[test]
fn every_language_prefers_letters_that_there_are() {
    for locale in Locale::all() {
        let code = locale.during(|| tr!("chess-preferred-letters"));
        assert!(Language::ALL.map(Language::code).contains(&code), "{}", locale.code());
    }
}
