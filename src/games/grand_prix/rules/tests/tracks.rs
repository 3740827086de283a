//! Checking and editing tracks.

use crate::{
    engine::{Game, Place, Vector, vector},
    games::grand_prix::rules::{
        GrandPrix, Knot, Level, State,
        test_support::{assert_in, eight, level, needle, runway, tangle},
    },
};

/// Asserts that a level has one problem, and that it is an error with this code.
#[track_caller]
fn assert_only_error(level: &Level, code: &str) {
    assert_eq!(codes_and_is_error(level), [(code, true)]);
}

/// Asserts that a level has one problem, and that it is a warning with this code.
#[track_caller]
fn assert_only_warning(level: &Level, code: &str) {
    assert_eq!(codes_and_is_error(level), [(code, false)]);
}

fn codes_and_is_error(level: &Level) -> Vec<(&'static str, bool)> {
    GrandPrix::check(level).iter().map(|problem| (problem.code, problem.is_error())).collect()
}

#[test]
fn two_points_are_too_few() {
    assert_only_error(&level(&[(0.0, 0.0), (900.0, 0.0)]), "too-few-points");
}

#[test]
fn a_short_lap_is_an_error() {
    assert_only_error(&level(&[(0.0, 0.0), (70.0, 0.0), (70.0, 70.0), (0.0, 70.0)]), "too-short");
    assert_only_error(&level(&[(5.0, 5.0); 4]), "too-short");
}

#[test]
fn a_lap_past_the_limit_is_an_error() {
    assert_only_error(&level(&[(0.0, 0.0), (19_000.0, 0.0), (0.0, 19_000.0)]), "too-long");
}

#[test]
fn an_empty_sector_is_an_error() {
    assert_only_error(&Level { marks: [0.0, 3.0, 3.0], ..runway() }, "sector");
}

#[test]
fn a_crossing_is_an_error_at_the_place_where_it_is() {
    let eight = eight();
    assert_only_error(&eight, "self-crossing");
    let place = &GrandPrix::check(&eight)[0].place;
    assert!(matches!(place, Place::Cell([195..=205, 145..=155])), "{place:?}");
}

#[test]
fn a_tangle_of_the_most_points_crosses_itself() {
    assert_eq!(codes_and_is_error(&tangle(1.8))[0], ("self-crossing", true));
}

/// Returns a track with a point every 5 m, as a survey gives, whose one sharp corner turns through
/// 115° on an arc of some radius.
fn surveyed_hairpin(radius: f32, width: f32) -> Level {
    let half_turn = 57.5f32.to_radians();
    let arc = radius * half_turn;
    let beyond_apex = |metres: f32| {
        let angle = metres.min(arc) / radius;
        vector(radius * (1.0 - angle.cos()), radius * angle.sin())
            + vector(angle.sin(), angle.cos()) * (metres - arc).max(0.0)
    };
    let mut outwards: Vec<Vector> =
        (0..30u8).map(|nth| beyond_apex(2.5 + 5.0 * f32::from(nth))).collect();
    outwards.extend([170.0, 210.0, 290.0].map(beyond_apex));
    let inwards = outwards.iter().rev().map(|at| vector(at.x, -at.y));
    let points = inwards.chain(outwards.iter().copied()).chain([vector(400.0, 0.0)]);
    Level::from_knots("", points.map(|at| Knot { at, width }).collect())
}

#[test]
fn hairpins_as_tight_and_as_wide_as_real_ones_give_no_warning() {
    for (radius, width) in [(8.5, 10.5), (9.5, 15.0), (10.0, 21.0), (11.0, 26.0)] {
        let problems = codes_and_is_error(&surveyed_hairpin(radius, width));
        assert_eq!(problems, [], "radius {radius} m, width {width} m");
    }
}

#[test]
fn a_corner_tighter_than_any_real_one_gives_a_warning() {
    assert_only_warning(&surveyed_hairpin(5.5, 10.0), "tight-corner");
}

#[test]
fn a_corner_whose_inner_edge_folds_well_back_gives_a_warning() {
    assert_only_warning(&surveyed_hairpin(10.0, 32.0), "tight-corner");
}

#[test]
fn a_hairpin_that_stays_tight_all_the_way_round_gives_a_warning() {
    let hairpin = level(&[
        (0.0, 0.0),
        (200.0, 80.0),
        (400.0, 90.0),
        (410.0, 100.0),
        (400.0, 110.0),
        (200.0, 120.0),
        (0.0, 200.0),
    ]);
    assert_only_warning(&Level { marks: [0.0, 1.0, 5.0], ..hairpin }, "tight-corner");
}

#[test]
fn stretches_that_share_tarmac_give_a_warning() {
    let waist = level(&[
        (0.0, 0.0),
        (300.0, 95.0),
        (600.0, 0.0),
        (600.0, 200.0),
        (300.0, 105.0),
        (0.0, 200.0),
    ]);
    assert_only_warning(&waist, "touching");
}

#[test]
fn a_track_that_folds_back_onto_itself_is_unplayable() {
    let refusal = State::new(&needle(16.0, 0.0)).unwrap_err();
    assert_eq!(refusal.problems()[0].code, "self-crossing");
}

#[test]
fn a_hairpin_with_no_room_to_turn_is_unplayable() {
    let refusal = State::new(&needle(5.0, 15.0)).unwrap_err();
    assert_eq!(refusal.problems()[0].code, "no-room-to-turn");
}

#[track_caller]
fn assert_marks_near(level: &Level, positions: [Vector; 3]) {
    for (mark, position) in level.marks.into_iter().zip(positions) {
        assert_in((level.point(mark).at - position).length(), ..8.0, "metres that a line moved");
    }
}

#[test]
fn the_lines_stay_put_when_a_point_is_added_or_removed_or_the_track_reversed() {
    let mut level = Level { marks: [0.5, 4.25, 10.5], ..runway() };
    let [start, first, second] = level.marks.map(|mark| level.point(mark).at);
    for place in [0.5, 5.6, 12.2] {
        let index = level.insert(place);
        assert_in(index, ..level.knots.len(), "the new knot's index");
        assert_marks_near(&level, [start, first, second]);
    }
    level.remove(1);
    level.reverse();
    assert_marks_near(&level, [start, second, first]);
}
