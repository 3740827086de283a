//! Penalties, flags and timing.

use crate::{
    engine::vector,
    games::grand_prix::rules::{
        Controls, Entry, Grid, Input, State,
        marshal::Offence,
        test_support::{FLAT_OUT, assert_in, hold, runway, started},
    },
};

/// The first car goes flat out, and the second does nothing.
const ONLY_FIRST_DRIVES: [Controls; 2] = [FLAT_OUT, Controls::NONE];

fn two_cars(shares_camera: bool) -> State {
    started(&runway(), Grid { second: Some(Entry::default()), shares_camera, ..Grid::default() })
}

#[test]
fn a_car_that_does_not_brake_is_put_back_on_the_centre_line_at_rest_under_a_flag() {
    let mut state = started(&runway(), Grid::default());
    let held = hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].timing.penalty > 0);
    let car = &state.cars[0];
    assert_eq!(held.penalties, [(0, Offence::LeftTrack)]);
    assert_eq!(car.speed, 0.0);
    assert_eq!(car.offset(&state.track), 0.0);
    assert!(car.at.x > 3800.0, "{:?}", car.at);
    let flagged: Vec<_> = (0..3).filter(|&sector| state.marshal.is_yellow(sector)).collect();
    assert_eq!(flagged, [state.track.sector(car.station)]);
}

#[test]
fn cutting_across_the_grass_gains_no_ground() {
    let mut state = started(&runway(), Grid::default());
    state.cars[0].heading = vector(0.0, 1.0);
    hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].timing.penalty > 0);
    assert_in(state.cars[0].station, ..=-2, "station");
    assert_in(state.cars[0].at.y.abs(), ..1.0, "metres from the centre line");
}

#[test]
fn a_lap_backwards_and_a_lap_forwards_earn_no_sector() {
    let mut state = started(&runway(), Grid::default());
    let count = state.track.stations.len() as i32;
    for station in (-count - 9..0).rev().chain(-count - 8..9) {
        state.cars[0].at = state.track.station(station).at;
        state.step(Input::WAIT).unwrap();
    }
    assert_eq!(state.cars[0].station, 8);
    assert_eq!(state.cars[0].timing.splits.len(), 0);
}

#[test]
fn a_yellow_flag_limits_the_speed_and_forbids_overtaking() {
    let mut state = two_cars(false);
    state.cars[0].speed = 40.0;
    state.cars[1].speed = 30.0;
    state.cars[1].at.x += 15.0;
    state.marshal.show_yellow(state.track.sector(9));
    state.marshal.show_yellow(state.track.sector(-2));
    let held = hold(&mut state, ONLY_FIRST_DRIVES, |state| !state.marshal.is_yellow(0));
    assert_eq!(held.penalties, [(0, Offence::Overtaking), (0, Offence::Speeding)]);

    let [first, second] = [0, 1].map(|car| &state.cars[car].timing);
    assert_eq!(first.penalty, 15_000);
    let penalties = i64::from(first.penalty) - i64::from(second.penalty);
    assert_in(second.gap_to(first).unwrap() + penalties, 501.., "gap on the road");
}

#[test]
fn a_car_that_rams_another_pushes_it_and_is_penalised() {
    let mut state = two_cars(false);
    state.cars[1].at = state.cars[0].at + vector(60.0, 0.0);
    let held = hold(&mut state, ONLY_FIRST_DRIVES, |state| state.cars[1].speed > 0.0);
    assert_eq!(held.penalties, [(0, Offence::Collision)]);
    assert_in(state.cars[0].speed, ..state.cars[1].speed, "the rammer's speed");
    assert!(state.marshal.is_yellow(0));
}

#[test]
fn on_a_shared_camera_a_straggler_is_brought_back_at_a_cost() {
    let mut state = two_cars(true);
    let held = hold(&mut state, ONLY_FIRST_DRIVES, |state| state.cars[1].speed > 0.0);
    let [(1, Offence::DroppedBack { saved_milliseconds })] = held.penalties[..] else {
        panic!("{:?}", held.penalties);
    };
    let [leader, straggler] = [0, 1].map(|car| &state.cars[car]);
    assert_in(saved_milliseconds, 1000.., "time saved");
    assert_in(straggler.timing.penalty, 3001.., "penalty");
    assert_in((straggler.at - leader.at).length(), ..22.0, "metres apart");
    assert_in((straggler.speed / leader.speed - 0.9).abs(), ..0.01, "error in the share of speed");
}

#[test]
fn a_sector_in_which_a_car_was_brought_back_sets_no_time() {
    let mut state = two_cars(true);
    hold(&mut state, ONLY_FIRST_DRIVES, |state| state.cars[1].speed > 0.0);
    hold(&mut state, [FLAT_OUT; 2], |state| !state.cars[1].timing.splits.is_empty());
    assert_eq!(state.cars[1].timing.best_sector(0), None);
}

#[test]
fn on_a_split_screen_a_straggler_is_left_behind() {
    let held = hold(&mut two_cars(false), ONLY_FIRST_DRIVES, |state| state.cars[0].at.x > 900.0);
    assert_eq!(held.penalties, []);
}

#[test]
fn the_gap_counts_penalties() {
    let mut state = two_cars(false);
    hold(&mut state, [FLAT_OUT; 2], |state| state.clock() > 6000);
    let gap = |state: &State| state.cars[0].timing.gap_to(&state.cars[1].timing).unwrap();
    let before = gap(&state);
    state.cars[0].timing.penalty += 5000;
    assert_eq!(gap(&state), before + 5000);
}
