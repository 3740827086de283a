//! Crossings that are bridges.

use crate::{
    engine::{Game, vector},
    games::grand_prix::rules::{
        Controls, Entry, Event, GrandPrix, Grid, Input, Knot, Level, Offence, State, Track,
        test_support::{
            FLAT_OUT, assert_in, bridged_eight, eight, hold, level, runway, started, tangle,
        },
    },
};

fn codes(level: &Level) -> Vec<&'static str> {
    GrandPrix::check(level).iter().map(|problem| problem.code).collect()
}

/// Returns the span that passes over a level's first bridge.
fn upper_span(level: &Level) -> usize {
    let track = Track::new(level).unwrap();
    track.station(track.bridges[0].upper.middle).place as usize
}

#[test]
fn a_crossing_with_a_bridge_is_no_problem() {
    assert_eq!(codes(&bridged_eight()), [""; 0]);
}

#[test]
fn the_marked_stretch_passes_over() {
    let spans = [0.45, 2.55].map(|mark| upper_span(&Level { bridges: vec![mark], ..eight() }));
    assert_eq!(spans, [0, 2]);
}

#[test]
fn a_mark_far_from_the_crossing_does_not_bridge_it() {
    assert_eq!(codes(&Level { bridges: vec![1.5], ..eight() }), ["self-crossing", "idle-bridge"]);
}

#[test]
fn a_bridge_that_crosses_nothing_gives_a_warning() {
    assert_eq!(codes(&Level { bridges: vec![1.5], ..runway() }), ["idle-bridge"]);
}

/// Returns a five-pointed star, which crosses itself five times.
fn star() -> Level {
    level(&[(0.0, -500.0), (294.0, 405.0), (-476.0, -155.0), (476.0, -155.0), (-294.0, 405.0)])
}

#[test]
fn every_crossing_of_a_star_can_have_a_bridge() {
    let mut star = star();
    assert_eq!(star.bridge_every_crossing().len(), 5);
    assert_eq!(codes(&star), [""; 0]);
}

#[test]
fn each_crossing_needs_a_bridge_of_its_own() {
    let mut star = star();
    star.bridge_every_crossing();
    star.bridges.pop();
    assert_eq!(codes(&star), ["self-crossing"]);
}

#[test]
fn a_bridge_is_as_long_as_a_shallow_crossing_needs() {
    let shallow = level(&[(0.0, 0.0), (900.0, 160.0), (900.0, 0.0), (0.0, 160.0)]);
    assert_eq!(codes(&Level { bridges: vec![2.5], ..shallow }), [""; 0]);
}

#[test]
fn a_loop_too_small_to_climb_gets_no_bridge() {
    let curl =
        [(0.0, 0.0), (200.0, 0.0), (215.0, 8.0), (207.0, 16.0), (199.0, 8.0), (205.0, -12.0)];
    let mut level = level(&[&curl[..], &[(230.0, -200.0), (0.0, -200.0)]].concat());
    assert_eq!(level.bridge_every_crossing(), [0.0; 0]);
    assert_eq!(codes(&level)[0], "self-crossing");
}

#[test]
fn a_tangle_gets_no_bridges() {
    assert_eq!(tangle(1.8).bridge_every_crossing(), [0.0; 0]);
}

/// Returns a race on the bridged eight with the cars at rest at two stations, given those at which
/// the upper and the lower stretch cross.
fn race_at_bridge(stations: impl Fn(i32, i32) -> [i32; 2]) -> State {
    let mut state =
        started(&bridged_eight(), Grid { second: Some(Entry::default()), ..Grid::default() });
    let bridge = state.track.bridges[0];
    for (car, station) in
        state.cars.iter_mut().zip(stations(bridge.upper.middle, bridge.lower.middle))
    {
        car.put_back(station, 0.0, &state.track);
    }
    state
}

/// Drives the first car flat out for two seconds, and returns whether it touched the second.
fn first_car_touches_second(mut state: State) -> bool {
    let input = Input { cars: [FLAT_OUT, Controls::NONE], grid: None };
    (0..150)
        .flat_map(|_| state.step(input).unwrap())
        .any(|event| matches!(event, Event::Contact(_)))
}

#[test]
fn cars_on_different_decks_do_not_collide() {
    let mut state = race_at_bridge(|upper, lower| [upper - 3, lower]);
    state.cars[1].at = vector(200.0, 150.0);
    assert!(!first_car_touches_second(state));
}

#[test]
fn cars_on_one_deck_collide() {
    assert!(first_car_touches_second(race_at_bridge(|upper, _| [upper - 3, upper])));
    assert!(first_car_touches_second(race_at_bridge(|_, lower| [lower - 3, lower])));
}

#[test]
fn a_car_keeps_to_its_own_stretch_through_the_crossing() {
    let mut state = race_at_bridge(|upper, lower| [lower - 8, upper + 40]);
    let lower = state.track.bridges[0].lower.middle;
    let held =
        hold(&mut state, [FLAT_OUT, Controls::NONE], |state| state.cars[0].station > lower + 7);
    assert_eq!(held.penalties, []);
    assert_eq!(state.cars[0].station, lower + 8);
}

#[test]
fn turning_onto_the_other_stretch_is_leaving_the_track() {
    let mut state = race_at_bridge(|upper, lower| [lower, upper + 40]);
    let bridge = state.track.bridges[0];
    state.cars[0].heading = state.track.station(bridge.upper.middle).ahead;
    let held =
        hold(&mut state, [FLAT_OUT, Controls::NONE], |state| state.cars[0].timing.penalty > 0);
    assert_eq!(held.penalties, [(0, Offence::LeftTrack)]);
    assert_in(state.cars[0].station, ..=bridge.lower.middle + 1, "station");
}

#[test]
fn a_bridge_follows_its_crossing_as_a_point_is_dragged() {
    let mut level = bridged_eight();
    for _ in 0..30 {
        let mut knots: Vec<Knot> = level.knots.to_vec();
        knots[0].at.y -= 15.0;
        level.knots = knots.into();
        level.follow_crossings();
    }
    assert_in(level.bridges[0], 2.0..2.35, "the bridge's place");
    assert_eq!(codes(&level), [""; 0]);
}

#[test]
fn a_bridge_stays_when_a_point_is_added_and_the_track_reversed() {
    let mut level = bridged_eight();
    level.insert(0.9);
    assert_eq!(upper_span(&level), 3);
    level.reverse();
    assert_eq!(upper_span(&level), 0);
}

#[test]
fn a_bridge_keeps_its_stretch_whichever_span_gains_or_loses_a_point() {
    for span in 0..4 {
        let mut level = bridged_eight();
        let added = level.insert(span as f32 + 0.1);
        assert_eq!(upper_span(&level), if span < 3 { 3 } else { 2 }, "span {span}");
        level.remove(added);
        assert_eq!(upper_span(&level), 2, "span {span}");
    }
}
