//! What the modern rules change, and the laps that a grid sets.

use std::num::NonZeroU8;

use crate::{
    engine::{Game, Outcome},
    games::grand_prix::rules::{
        Entry, GrandPrix, Grid, Input, KMH, Level, RuleSet, State, Tyres, YELLOW_LIMIT,
        test_support::{FLAT_OUT, assert_in, hold, modern, runway, started},
    },
};

/// Returns a race whose car is on the first straight at some speed, with a yellow flag just out.
fn under_yellow(level: &Level, speed: f32) -> State {
    let mut state = started(level, Grid::default());
    state.cars[0].put_back(10, speed, &state.track);
    state.marshal.show_yellow(0);
    state
}

/// Holds full throttle for some steps, and returns the car's speed in km/h.
fn speed_after(state: &mut State, steps: u32) -> f32 {
    let end = state.ticks + steps;
    hold(state, [FLAT_OUT; 2], |state| state.ticks == end);
    state.cars[0].speed * KMH
}

#[test]
fn a_yellow_flag_brings_a_car_down_to_its_limit_within_two_seconds() {
    let mut state = under_yellow(&modern(runway()), 95.0);
    assert_in(speed_after(&mut state, 120), 159.0..=YELLOW_LIMIT * KMH, "km/h");
}

#[test]
fn a_yellow_flag_keeps_a_car_from_passing_its_limit() {
    let mut state = under_yellow(&modern(runway()), 0.0);
    let fastest = (0..470).map(|_| speed_after(&mut state, 1)).fold(0.0, f32::max);
    assert_in(fastest, 159.0..=YELLOW_LIMIT * KMH, "km/h");
}

#[test]
fn a_car_that_is_held_to_the_limit_is_not_penalised() {
    let mut state = under_yellow(&modern(runway()), 95.0);
    assert_eq!(hold(&mut state, [FLAT_OUT; 2], |state| !state.marshal.is_yellow(0)).penalties, []);
}

#[test]
fn the_limit_ends_with_the_flag() {
    assert_in(speed_after(&mut under_yellow(&modern(runway()), 95.0), 660), 220.0.., "km/h");
}

#[test]
fn a_flag_in_another_sector_does_not_limit_a_car() {
    let mut state = started(&modern(runway()), Grid::default());
    state.marshal.show_yellow(1);
    assert_in(speed_after(&mut state, 420), 220.0.., "km/h");
}

#[test]
fn a_classic_yellow_flag_does_not_slow_a_car() {
    assert_in(speed_after(&mut under_yellow(&runway(), 80.0), 120), 280.0.., "km/h");
}

/// Carries the car round one lap, a station at a step. If `off_at` is a station, it leaves the
/// track there.
fn carry_round(state: &mut State, off_at: Option<i32>) {
    let laps = state.cars[0].timing.laps.len();
    while state.cars[0].timing.laps.len() == laps {
        let next = state.cars[0].station + 1;
        if off_at == Some(next) {
            state.cars[0].at = state.track.station(next).beside(30.0);
            state.step(Input::WAIT).unwrap();
        }
        state.cars[0].at = state.track.station(next).at;
        state.step(Input::WAIT).unwrap();
    }
}

/// Returns a race after one lap with an off.
fn after_an_off(level: &Level) -> State {
    let mut state = started(level, Grid::default());
    carry_round(&mut state, Some(40));
    assert_eq!(state.cars[0].timing.penalty, 1000);
    state
}

#[test]
fn a_lap_with_an_off_sets_no_time() {
    let outcome = GrandPrix::outcome(&after_an_off(&modern(runway())));
    assert_eq!(outcome.figure(Outcome::TIME), None);
}

#[test]
fn a_race_with_no_timed_lap_does_not_rank() {
    let outcome = GrandPrix::outcome(&after_an_off(&modern(runway())));
    assert_eq!(outcome.figure(Outcome::UNTIMED), Some(1));
}

#[test]
fn the_lap_after_an_off_sets_a_time() {
    let mut state = after_an_off(&Level { laps: 2, ..modern(runway()) });
    carry_round(&mut state, None);
    let timing = &state.cars[0].timing;
    assert_eq!(timing.best_lap(), Some(timing.laps[1].milliseconds));
}

#[test]
fn a_classic_lap_with_an_off_sets_a_time() {
    let timing = after_an_off(&runway()).cars.remove(0).timing;
    assert_eq!(timing.best_lap(), Some(timing.laps[0].milliseconds));
}

#[test]
fn the_grid_sets_the_laps() {
    let mut state = started(&runway(), Grid { laps: NonZeroU8::new(2), ..Grid::default() });
    let over_after_each_lap = [(); 2].map(|()| {
        carry_round(&mut state, None);
        state.is_over()
    });
    assert_eq!(over_after_each_lap, [false, true]);
}

#[test]
fn the_laps_cannot_be_changed_once_the_lights_are_out() {
    let mut state = started(&runway(), Grid::default());
    let grid = Grid { laps: NonZeroU8::new(9), ..Grid::default() };
    state.step(Input { grid: Some(grid), ..Input::WAIT }).unwrap();
    assert_eq!(state.laps, 1);
}

#[test]
fn soft_tyres_grip_alike_under_both_rules_until_they_fade() {
    let soft = Entry { tyres: Tyres::Soft, ..Entry::default() };
    for wear in [0.0, 0.1, 0.3] {
        assert_eq!(soft.grip(wear, RuleSet::Modern), soft.grip(wear, RuleSet::Classic));
    }
    assert_in(soft.grip(1.0, RuleSet::Modern), 0.579..0.581, "grip when worn out");
}
