//! Tests of how a floor is won and lost.

use super::*;

fn played_with_a_quota(things: &[(i32, Thing)], moves: &str) -> State {
    let mut state = State::new(&Level { quota: 1, ..corridor(things) }, 1).unwrap();
    play(&mut state, moves);
    state
}

#[test]
fn a_rescue_gives_its_clue_but_does_not_win_while_a_source_burns() {
    let state = played_with_a_quota(&[(5, student()), (6, Thing::Source)], "right+fire 520");
    assert_eq!(state.ending, None);
    let clues: Vec<_> = state.clues().map(|(survivor, clue)| (survivor.role, clue)).collect();
    assert_eq!(clues, [(Role::Student, "A clue")]);
}

#[test]
fn a_floor_is_won_with_its_sources_out_and_its_quota_met() {
    let things = [(5, student()), (4, Thing::Source)];
    let state = played_with_a_quota(&things, "left 20, use 100, right 540");
    assert_eq!(state.ending, Some(Ending::Cleared));
    assert_eq!(state.score, 200 + 300 + State::BONUS_PER_SURVIVOR);
    assert_eq!(state.spare_rounds(), 30);
}

#[test]
fn a_floor_is_lost_when_the_quota_cannot_be_met() {
    let things = [(30, student()), (32, Thing::Infected(Breed::Brute))];
    assert_eq!(played_with_a_quota(&things, "wait 2000").ending, Some(Ending::TooFewLeft));
}

#[test]
fn a_floor_is_lost_when_every_officer_has_fallen() {
    let things = [(30, student()), (5, Thing::Infected(Breed::Brute))];
    assert_eq!(played_with_a_quota(&things, "wait 2000").ending, Some(Ending::Overrun));
}

#[test]
fn nobody_who_is_standing_is_left_behind() {
    let mut state = played(&[], "2.officer:bruno, right 900");
    assert_eq!(state.ending, None);
    play(&mut state, "2.right 900");
    assert_eq!(state.ending, Some(Ending::Cleared));
}
