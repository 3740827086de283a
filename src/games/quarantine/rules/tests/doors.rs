//! Tests of shutting doors in a blackout.

use super::*;

const DOOR: Cell = Cell::new(8, 1);

/// Returns the state once an officer has opened a door and stands some cells past its middle,
/// facing on.
fn past_the_door(cells: f32) -> State {
    let mut state = played_in_the_dark(&[(8, Thing::Door)], "right 70");
    state.officers[0].at = DOOR.centre() + vector(cells, 0.0);
    state
}

/// Returns whether the use key shuts the door.
fn shuts(mut state: State) -> bool {
    play(&mut state, "use");
    !state.open.contains(DOOR)
}

#[test]
fn a_door_shuts_from_anywhere_within_three_cells() {
    for tenths in -29..=29 {
        assert!(shuts(past_the_door(tenths as f32 / 10.0)), "{tenths} tenths");
    }
}

#[test]
fn a_door_that_is_farther_stays_open() {
    assert!(!shuts(past_the_door(3.1)));
}

#[test]
fn the_classic_rules_keep_their_short_reach() {
    let shuts_from = |cells| {
        let mut state = played(&[(8, Thing::Door)], "right 70");
        state.officers[0].at = DOOR.centre() + vector(cells, 0.0);
        shuts(state)
    };
    assert_eq!([0.5, 1.2, 2.0].map(shuts_from), [false, true, false]);
}

#[test]
fn an_officer_in_the_doorway_ends_up_on_the_side_that_they_face_and_can_walk_on() {
    let mut state = past_the_door(-0.1);
    play(&mut state, "use, right 10");
    assert!(!state.open.contains(DOOR), "the door is still open");
    assert!(state.officers[0].at.x > 9.9, "{:?}", state.officers[0].at);
}

#[test]
fn a_door_slams_on_a_pursuer_who_has_almost_reached_it() {
    let mut state = past_the_door(2.0);
    add_shambler(&mut state, -2.5);
    play(&mut state, "use");
    assert!(!state.open.contains(DOOR), "the door is still open");
    assert!(state.infected[0].at.x < 7.7, "{:?}", state.infected[0].at);
}

#[test]
fn one_of_the_infected_on_the_threshold_keeps_a_door_open() {
    let mut state = past_the_door(2.0);
    add_shambler(&mut state, -2.0);
    assert!(!shuts(state));
}

#[test]
fn a_shut_door_holds_a_runner_for_a_quarter_of_a_minute() {
    let mut state = past_the_door(2.0);
    let behind = DOOR.centre() - vector(2.0, 0.0);
    state.infected.push(Infected::new(Breed::Runner, behind, Activity::Hunting, 1));
    play(&mut state, "use, wait 900");
    assert_eq!(state.officers[0].health, Officer::MAX_HEALTH);
    play(&mut state, "wait 600");
    assert!(state.doors[0].is_broken(), "{:?}", state.doors[0]);
}
