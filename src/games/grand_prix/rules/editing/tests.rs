//! Tests of copying, removing, inserting, flipping and turning knots.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::{
    engine::{Game, Vector, vector},
    formats::BuiltInLevels,
    games::grand_prix::rules::{
        GrandPrix, Knot, Level,
        test_support::{assert_in, bridged_eight, level, runway},
    },
    grid::{Orientation, tests::seeded_config},
};

fn set(indices: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
    indices.into_iter().collect()
}

fn positions(knots: &[Knot]) -> Vec<[f32; 2]> {
    knots.iter().map(|knot| knot.at.into()).collect()
}

fn line_positions(level: &Level) -> [Vector; 3] {
    level.marks.map(|mark| level.point(mark).at)
}

#[track_caller]
fn assert_lines_near(level: &Level, expected: [Vector; 3]) {
    for (at, expected) in line_positions(level).into_iter().zip(expected) {
        assert_in((at - expected).length(), ..12.0, "metres that a line moved");
    }
}

#[test]
fn a_run_across_the_first_knot_is_copied_in_driving_order() {
    let piece = runway().piece(&set([0, 1, 10])).unwrap();
    assert_eq!(positions(&piece.knots), [[-100.0, 0.0], [100.0, 0.0], [300.0, 0.0]]);
}

#[test]
fn a_piece_carries_only_the_bridges_between_its_knots() {
    let bridges =
        [set([2, 3]), set([1, 2])].map(|part| bridged_eight().piece(&part).unwrap().bridges);
    assert_eq!(bridges, [vec![0.5], vec![]]);
}

#[test]
fn a_whole_track_is_copied_with_its_lines_and_bridges() {
    let original = Level { marks: [0.25, 1.5, 3.0], ..bridged_eight() };
    let mut copy = Level { laps: original.laps, ..runway() };
    copy.replace_with_piece(original.piece(&set(0..4)).unwrap());
    assert_eq!(copy, original);
}

#[test]
fn removing_knots_leaves_the_lines_where_they_are() {
    let mut level = Level { marks: [0.5, 2.5, 6.5], ..runway() };
    let lines = line_positions(&level);
    level.remove_knots(&set([1, 9]));
    assert_eq!(level.knots.len(), 9);
    assert_lines_near(&level, lines);
}

#[test]
fn knots_that_a_loop_needs_are_not_removed() {
    let mut level = bridged_eight();
    level.remove_knots(&set([0, 1]));
    assert_eq!(level, bridged_eight());
}

#[test]
fn a_run_that_is_cut_and_joined_again_restores_the_track_with_its_bridge() {
    let mut original = bridged_eight();
    for place in [3.5, 2.8, 2.2, 1.5] {
        original.insert(place);
    }
    original.marks = [0.25, 1.5, 7.5];
    let mut level = original.clone();
    let piece = level.piece(&set([4, 5])).unwrap();
    level.remove_knots(&set([4, 5]));
    assert_eq!(level.bridges, [0.0; 0]);
    assert_eq!(level.join_piece(piece), 4..6);
    assert_eq!((&level.knots, level.marks), (&original.knots, original.marks));
    assert_eq!(GrandPrix::check(&level), []);
}

/// Returns a track whose first straight has a chicane, at the knots 1 to 3.
fn with_chicane() -> Level {
    let mut level = level(&[
        (0.0, 0.0),
        (200.0, 0.0),
        (260.0, 40.0),
        (400.0, 0.0),
        (600.0, 0.0),
        (600.0, 300.0),
        (0.0, 300.0),
    ]);
    let mut knots = level.knots.to_vec();
    knots[1].width = 9.0;
    level.knots = knots.into();
    Level { marks: [0.5, 1.5, 5.5], ..level }
}

#[test]
fn a_piece_is_joined_the_way_that_its_new_stretch_runs() {
    let mut level = with_chicane();
    let mut piece = level.piece(&set(1..4)).unwrap();
    piece.shift(vector(0.0, 300.0));
    let added = level.join_piece(piece);
    assert_eq!(positions(&level.knots[added]), [[400.0, 300.0], [260.0, 340.0], [200.0, 300.0]]);
}

#[test]
fn a_run_that_is_flipped_end_for_end_is_still_driven_forwards() {
    let mut level = with_chicane();
    level.reorient(&set(1..4), Orientation::FLIP_X);
    assert_eq!(positions(&level.knots[1..4]), [[200.0, 0.0], [340.0, 40.0], [400.0, 0.0]]);
}

#[test]
fn a_flipped_run_takes_its_widths_and_its_line_along() {
    let mut level = with_chicane();
    level.reorient(&set(1..4), Orientation::FLIP_X);
    assert_eq!((level.knots[3].width, level.marks), (9.0, [0.5, 2.5, 5.5]));
}

#[test]
fn a_whole_track_turns_clockwise_about_its_middle_with_its_bridge() {
    let mut level = bridged_eight();
    level.reorient(&set(0..4), Orientation::CLOCKWISE);
    assert_eq!(
        positions(&level.knots),
        [[350.0, -50.0], [50.0, 350.0], [350.0, 350.0], [50.0, -50.0]]
    );
    assert_eq!(GrandPrix::check(&level), []);
}

#[test]
fn a_track_at_the_edge_of_the_world_is_turned_whole() {
    let mut level = level(&[(0.0, 19_900.0), (1000.0, 19_900.0), (500.0, 20_000.0)]);
    level.reorient(&set(0..3), Orientation::CLOCKWISE);
    assert_eq!(positions(&level.knots), [[550.0, 19_000.0], [550.0, 20_000.0], [450.0, 19_500.0]]);
}

#[test]
fn four_turns_of_a_whole_track_change_nothing() {
    let mut level = GrandPrix::starter();
    for _ in 0..4 {
        level.reorient(&set(0..10), Orientation::ANTICLOCKWISE);
    }
    assert_eq!(level, GrandPrix::starter());
}

proptest! {
    #![proptest_config(seeded_config(48))]

    #[test]
    fn every_place_stays_on_the_track_through_any_edits(
        marks in [0f32..=11.0, 0f32..=11.0, 0f32..=11.0],
        edits in prop::collection::vec((0..3, prop::collection::btree_set(0usize..11, 1..6)), 1..4),
    ) {
        let mut level = Level { marks, bridges: marks.into(), ..runway() };
        for (kind, mut indices) in edits {
            indices.retain(|&index| index < level.knots.len());
            match (kind, level.piece(&indices)) {
                (0, _) => level.remove_knots(&indices),
                (1, Some(piece)) => _ = level.join_piece(piece),
                _ => level.reorient(&indices, Orientation::FLIP_X),
            }
        }
        for place in level.marks.iter().chain(&level.bridges) {
            prop_assert!((0.0..=level.knots.len() as f32).contains(place), "{}", place);
        }
    }
}
