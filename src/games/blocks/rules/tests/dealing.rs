//! Tests of the order of the pieces, and of holding one.

use strum::VariantArray;

use super::{level, play, played};
use crate::games::blocks::rules::{Ending, Event, Kind, dealer::Dealer};

/// A level with a T, an O and no more.
const TWO_PIECES: &str = "speed: 0, sequence: \"TO\", afterwards: Stop";

/// Returns the first 28,000 pieces of a level.
fn dealt(fields: &str) -> Vec<Kind> {
    let level = level(fields);
    let mut dealer = Dealer::new(&level, 5);
    (0..28_000).map(|_| dealer.deal(&level).unwrap()).collect()
}

#[test]
fn a_piece_cannot_be_held_twice_in_a_row() {
    let state = played(TWO_PIECES, "hold, hold");
    assert_eq!(state.held, Some(Kind::T));
    assert_eq!(state.piece().unwrap().kind, Kind::O);
    assert_eq!(state.shadow().unwrap().y, -1);
}

#[test]
fn the_held_piece_comes_back_when_the_rest_have_run_out() {
    let state = played(TWO_PIECES, "hold, hold, drop, hold");
    assert_eq!(state.held, None);
    assert_eq!(state.piece().unwrap().kind, Kind::T);
}

#[test]
fn the_game_ends_with_its_last_piece() {
    let mut state = played(TWO_PIECES, "hold, hold, drop, hold");
    assert_eq!(play(&mut state, "drop").last(), Some(&Event::Ended(Ending::OutOfPieces)));
}

#[test]
fn a_bag_deals_all_seven_kinds() {
    for bag in dealt("").chunks(7) {
        assert!(Kind::VARIANTS.iter().all(|kind| bag.contains(kind)), "{bag:?}");
    }
}

#[test]
fn the_classic_die_seldom_repeats() {
    let repeats = dealt("rules: Classic").windows(2).filter(|pair| pair[0] == pair[1]).count();
    // A quarter are rolled again. Then an eighth repeat, or for O and S a quarter: 1,125, give or
    // take 33.
    assert!(repeats.abs_diff(1125) < 3 * 33, "{repeats}");
}

#[test]
fn the_classic_die_has_long_droughts() {
    let longest = dealt("rules: Classic").split(|&kind| kind == Kind::I).map(<[_]>::len).max();
    assert!(longest > Some(30), "{longest:?}");
}
