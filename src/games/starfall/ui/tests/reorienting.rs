//! Tests of flipping and turning waves.

use super::{THREE_WAVES, level, seconds};
use crate::{app::tests::driver::Driver, grid::Cell};

/// The slots or the path of a wave.
type Points = Vec<(i32, i32)>;

/// Opens a level with one wave, which has these fields.
fn with_wave(fields: &str) -> Driver {
    Driver::with_fields(&format!("game: \"starfall\", waves: [(at: 0, kind: Moth, {fields})]"))
}

/// Returns the slots and the path of the wave with this index.
fn shape(app: &Driver, index: usize) -> (Points, Points) {
    let pairs = |cells: &[Cell]| cells.iter().map(|cell| (cell.x, cell.y)).collect();
    let wave = &level(app).waves[index];
    (pairs(&wave.slots), pairs(&wave.path))
}

/// Returns the slots and the path of an L-shaped wave after some keys.
fn after(keys: &str) -> (Points, Points) {
    let mut app =
        with_wave("slots: [(1, 1), (2, 1), (3, 1), (3, 2)], path: [(60, -20), (100, 200)]");
    app.keys(keys);
    shape(&app, 0)
}

/// Checks that a key changes nothing, and that the window says some words.
#[track_caller]
fn assert_refused(mut app: Driver, key: &str, words: &str) {
    let before = level(&app).clone();
    app.keys(key);
    app.assert_shows(words);
    assert_eq!(level(&app), &before);
}

#[test]
fn x_flips_a_wave_across_the_sky() {
    assert_eq!(after("X"), (vec![(8, 1), (7, 1), (6, 1), (6, 2)], vec![(260, -20), (220, 200)]));
}

#[test]
fn y_flips_a_wave_upside_down() {
    assert_eq!(after("Y"), (vec![(1, 3), (2, 3), (3, 3), (3, 2)], vec![(60, 380), (100, 160)]));
}

#[test]
fn z_turns_a_wave_clockwise() {
    assert_eq!(after("Z"), (vec![(2, 1), (2, 2), (2, 3), (1, 3)], vec![(360, 80), (140, 120)]));
}

#[test]
fn opposite_turns_and_four_like_ones_cancel() {
    assert_eq!(after("Z Shift+Z"), after("Escape"));
    assert_eq!(after("Z Z Z Z"), after("Escape"));
}

#[test]
fn a_turned_wave_is_slid_to_fit() {
    let mut app = with_wave("slots: [(0, 0), (4, 0)], path: [(160, -30), (160, 60)]");
    app.keys("Z");
    assert_eq!(shape(&app, 0), (vec![(2, 0), (2, 4)], vec![(360, 180), (270, 180)]));
}

#[test]
fn several_waves_turn_as_one_formation() {
    let mut app = Driver::with_fields(THREE_WAVES);
    app.keys("Alt+PageDown Z");
    let slots = [0, 1, 2].map(|index| shape(&app, index).0);
    assert_eq!(slots, [vec![(1, 0)], vec![(0, 2), (0, 1)], vec![(3, 2), (4, 2), (4, 3)]]);
}

#[test]
fn slots_that_are_too_wide_to_turn_are_left_alone() {
    let app = with_wave("slots: [(2, 2), (7, 2)], path: [(60, -20)]");
    assert_refused(app, "Z", "would need 6 rows, and the formation has 5");
}

#[test]
fn one_path_that_is_too_long_to_turn_leaves_every_wave_alone() {
    let mut app =
        Driver::with_fields(&THREE_WAVES.replace("(10, 20), (30, 40)", "(9, -40), (9, 380)"));
    app.keys("Ctrl+A");
    assert_refused(app, "Z", "the path of wave 2 would be too wide for the sky");
}

#[test]
fn a_wave_that_is_outside_the_limits_is_not_flipped() {
    let far = with_wave("slots: [(1, 1)], path: [(-2147483648, 0)]");
    assert_refused(far, "X", "Wave 1 flies too far outside the sky, so it cannot be flipped");
    let off = with_wave("slots: [(-2147483648, 1)]");
    assert_refused(off, "Y", "Wave 1 has a slot outside the formation, so it cannot be flipped");
}

#[test]
fn mirror_images_are_added_at_their_own_times_without_gifts() {
    let mut app = Driver::with_fields(THREE_WAVES);
    app.keys("Alt+PageDown");
    app.click("Add their mirror images");
    assert_eq!(seconds(&app), [0, 0, 2, 2, 7]);
    assert_eq!(shape(&app, 3), (vec![(7, 1), (8, 1)], vec![(310, 20), (290, 40)]));
    assert_eq!(level(&app).waves[3].gift, None);
}
