//! Tests of the problems that a check finds.

use super::level;

/// A wave with nothing wrong with it.
const WAVE: &str = "(at: 0, kind: Moth, slots: [(1, 1)])";

/// Returns the codes of the problems of the level whose file has these fields.
fn codes(fields: &str) -> Vec<&'static str> {
    level(fields).check().iter().map(|problem| problem.code).collect()
}

/// Returns the codes of the problems of a level whose difficulty curve has these points.
fn curve_codes(points: &str) -> Vec<&'static str> {
    codes(&format!("difficulty: [{points}], waves: [{WAVE}]"))
}

/// Returns the codes of the problems of a level whose only wave has these fields.
fn wave_codes(fields: &str) -> Vec<&'static str> {
    codes(&format!("waves: [(at: 0, kind: Moth, {fields})]"))
}

#[test]
fn a_level_without_waves_is_reported() {
    assert_eq!(codes("waves: []"), ["no-waves"]);
}

#[test]
fn a_ship_without_lives_is_reported() {
    assert_eq!(codes(&format!("lives: 0, waves: [{WAVE}]")), ["lives"]);
}

#[test]
fn a_curve_that_is_empty_out_of_order_or_out_of_range_is_reported() {
    for points in ["", "(5, 100), (5, 200)", "(0, 0)"] {
        assert_eq!(curve_codes(points), ["curve"], "{points}");
    }
}

#[test]
fn a_falling_curve_is_reported() {
    assert_eq!(curve_codes("(0, 200), (5, 100)"), ["falling-curve"]);
}

#[test]
fn two_waves_in_one_slot_are_reported() {
    assert_eq!(codes(&format!("waves: [{WAVE}, {WAVE}]")), ["shared-slot"]);
}

#[test]
fn an_empty_wave_is_reported() {
    assert_eq!(wave_codes("slots: []"), ["empty-wave"]);
}

#[test]
fn a_slot_outside_the_formation_is_reported() {
    assert_eq!(wave_codes("slots: [(10, 0)]"), ["slot-outside"]);
}

#[test]
fn a_path_far_outside_the_sky_is_reported() {
    assert_eq!(wave_codes("slots: [(1, 0)], path: [(2000000000, 0)]"), ["path-outside"]);
}

#[test]
fn a_path_through_the_ships_start_is_reported() {
    assert_eq!(wave_codes("slots: [(1, 0)], path: [(0, 330), (300, 330)]"), ["rams-ship"]);
}
