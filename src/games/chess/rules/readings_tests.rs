//! Tests of finding what a typed move may mean.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{
    Input, Language,
    Language::{English, Spanish},
    Move, Piece, Position, State, Wing, piece_letter,
    tests::played,
};
use crate::{engine::Rng, grid::tests::seeded_config};

/// The starting position of standard chess.
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Returns the readings of a typed move in standard notation, or the reason why it has none.
fn read(fen: &str, typed: &str, language: Language) -> String {
    let state = played(fen, "").unwrap();
    let text = |reading| state.input_for(reading).to_text(language);
    match state.read_typed(typed, language) {
        Ok(readings) => readings.into_iter().map(text).collect::<Vec<_>>().join(" "),
        Err(cause) => cause.text(),
    }
}

#[test]
fn a_small_letter_that_is_a_file_and_a_piece_has_both_readings() {
    for (fen, typed, language, readings) in [
        (START, "cc3", Spanish, "c3 Cc3"),
        ("4k3/8/8/8/8/8/P7/2B1K3 w", "aa3", Spanish, "a3 Aa3"),
        ("4k3/8/8/8/3p4/2P2N2/8/4K3 w", "cxd4", Spanish, "cxd4 Cxd4"),
        ("7k/8/8/4p3/3P4/8/4Q3/4K3 w", "dxe5", Spanish, "dxe5 Dxe5"),
        ("4k3/8/8/8/8/2n5/1P1B4/4K3 w", "bxc3", English, "bxc3 Bxc3"),
        ("4k3/8/8/8/8/2n5/1P1B4/4K3 w", "b c3", English, "bxc3 Bxc3"),
    ] {
        assert_eq!(read(fen, typed, language), readings);
    }
}

#[test]
fn a_small_letter_has_one_reading_if_only_one_is_legal() {
    assert_eq!(read(START, "cf3", Spanish), "Cf3");
    assert_eq!(read(START, "cc4", Spanish), "c4");
    assert_eq!(read(START, "nf3", English), "Nf3");
}

#[test]
fn a_capital_is_never_a_pawn() {
    let only_the_pawn = "4k3/8/8/8/8/2n5/1P6/4KB2 w";
    assert_eq!(read(only_the_pawn, "Bxc3", English), "a bishop does not move from f1 to c3");
}

#[test]
fn caps_lock_hides_no_reading() {
    assert_eq!(read(START, "E4", English), "e4");
    assert_eq!(read(START, "CC3", Spanish), "c3 Cc3");
}

#[test]
fn a_spanish_knight_is_not_taken_for_a_pawn_while_english_is_chosen() {
    assert_eq!(read(START, "cc3", English), "c3 Nc3");
    assert_eq!(read("4k3/8/8/8/3p4/2P2N2/8/4K3 w", "cxd4", English), "cxd4");
}

#[test]
fn each_piece_that_reaches_the_square_is_a_reading() {
    assert_eq!(read("4k3/8/8/8/8/5N2/8/1N2K3 w", "Nd2", English), "Nbd2 Nfd2");
}

#[test]
fn a_promotion_with_no_piece_is_read_as_each_piece() {
    let fen = "2r4k/1P6/8/8/6B1/8/8/4K3 w";
    assert_eq!(read(fen, "bxc8", English), "bxc8=Q bxc8=R bxc8=B bxc8=N Bxc8");
    assert_eq!(read(fen, "bxc8n", English), "bxc8=N");
}

#[test]
fn a_refusal_is_about_the_piece_if_no_pawn_moves_in_that_way() {
    assert_eq!(read(START, "bg5", English), "the bishop on c1 is blocked by the pawn on d2");
}

#[test]
fn what_is_no_move_is_refused_by_name() {
    assert_eq!(read(START, "1-0", English), "`1-0` is a result, not a move");
    assert_eq!(read(START, "ß٣é", English), "`ß٣é` is not a move");
}

/// Returns a position that up to 120 random moves lead to. Pawns are moved more often than pieces,
/// so that some are about to promote.
fn random_state(seed: u64) -> State {
    let mut rng = Rng::new(seed);
    let mut state = State::new(&Position::standard()).unwrap();
    for _ in 0..rng.below(120) {
        let mut moves = state.legal_moves();
        let pawns = state.board().pieces(Piece::Pawn);
        moves.extend(state.legal_moves().into_iter().filter(|legal| pawns.has(legal.from)));
        if moves.is_empty() {
            break;
        }
        state.step(state.input_for(moves[rng.below(moves.len())])).unwrap();
    }
    state
}

/// Returns the ways to write a move in small letters with no mark for a capture: with any part of
/// its origin, and with or without its promotion.
fn ways_to_type(state: &State, legal: Move, language: Language) -> Vec<String> {
    let Move { from, to, promotion } = legal;
    let letter = |piece| piece_letter(piece, language).to_ascii_lowercase().to_string();
    let piece = state.board().piece_on(from).filter(|&piece| piece != Piece::Pawn);
    let name = piece.map(letter).unwrap_or_default();
    let origins =
        [String::new(), from.file().to_string(), from.rank().to_string(), from.to_string()];
    let mut ways = origins.map(|origin| format!("{name}{origin}{to}")).to_vec();
    ways.push(format!("{from}{to}"));
    if let Some(piece) = promotion {
        ways.extend(ways.clone().into_iter().map(|way| way + &letter(piece)));
    }
    ways
}

/// Returns each way to type a move other than castling, with all the moves that are typed so.
fn moves_by_text(state: &State, language: Language) -> BTreeMap<String, Vec<Move>> {
    let mut meanings = BTreeMap::<String, Vec<Move>>::new();
    for legal in state.legal_moves() {
        if Wing::of_move(state.board(), legal).is_none() {
            for way in ways_to_type(state, legal, language) {
                meanings.entry(way).or_default().push(legal);
            }
        }
    }
    meanings
}

/// Returns some moves in coordinates, in order and without repeats.
fn sorted(moves: &[Move]) -> Vec<String> {
    let mut texts: Vec<String> = moves.iter().map(Move::to_string).collect();
    texts.sort();
    texts.dedup();
    texts
}

proptest! {
    #![proptest_config(seeded_config(120))]

    #[test]
    fn the_readings_are_exactly_the_moves_that_can_be_typed_so(seed: u64, is_spanish: bool) {
        let language = if is_spanish { Spanish } else { English };
        let state = random_state(seed);
        let foreign = moves_by_text(&state, language.other());
        for (text, mut meant) in moves_by_text(&state, language) {
            if let [first @ b'a'..=b'h', second, b'1'..=b'8', ..] = *text.as_bytes()
                && first == second
            {
                meant.extend(foreign.get(&text).into_iter().flatten());
            }
            let readings = state.read_typed(&text, language).unwrap();
            prop_assert_eq!(sorted(&readings), sorted(&meant), "{} in {}", text, state.position());
            prop_assert_eq!(readings.len(), sorted(&meant).len(), "{} is read twice", text);
        }
    }

    #[test]
    fn standard_notation_in_any_case_has_its_move_as_a_reading(seed: u64, is_spanish: bool) {
        let language = if is_spanish { Spanish } else { English };
        let state = random_state(seed);
        for legal in state.legal_moves() {
            let standard = state.input_for(legal).to_text(language);
            for text in [standard.to_lowercase(), standard.to_uppercase(), standard] {
                let readings = state.read_typed(&text, language).unwrap();
                prop_assert!(readings.contains(&legal), "{} in {}", text, state.position());
            }
        }
    }

    #[test]
    fn a_pieces_move_in_standard_notation_asks_nothing(seed: u64, is_spanish: bool) {
        let language = if is_spanish { Spanish } else { English };
        let state = random_state(seed);
        for legal in state.legal_moves() {
            let standard = state.input_for(legal);
            if !matches!(standard, Input::Move(written) if written.piece.is_none()) {
                let readings = state.read_typed(&standard.to_text(language), language);
                prop_assert_eq!(readings, Ok(vec![legal]));
            }
        }
    }
}
