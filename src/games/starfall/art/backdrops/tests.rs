//! Tests of the backdrops, as pictures show them.

use strum::VariantArray;

use super::backdrop;
use crate::{
    formats::BuiltInLevels,
    games::starfall::{
        art::{DANGER, FRIENDLY, enemy_colour},
        rules::{Backdrop, Kind, Level, Starfall, tests::built_in_levels},
    },
    picture::{Art, Colour},
};

/// Returns the pixels of a picture of a backdrop.
fn pixels(backdrop: Backdrop) -> Vec<Colour> {
    let scenery = Starfall::scenery(&Level { backdrop, ..Starfall::starter() });
    let picture = scenery.rasterise(10).unwrap();
    picture.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
}

/// Returns a colour's relative luminance, with the usual approximation of sRGB's curve.
fn luminance(colour: Colour) -> f32 {
    let [red, green, blue] = colour.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn each_built_in_level_has_a_backdrop_of_its_own() {
    let backdrops: Vec<Backdrop> = built_in_levels().map(|level| level.backdrop).collect();
    assert_eq!(backdrops, Backdrop::VARIANTS[1..]);
}

#[test]
fn any_two_backdrops_differ_over_most_of_a_picture() {
    let pictures: Vec<_> = Backdrop::VARIANTS.iter().map(|&each| (each, pixels(each))).collect();
    let differ = |(a, b): &(&Colour, &Colour)| (0..3).any(|part| a[part].abs_diff(b[part]) > 8);
    for (index, (first, first_pixels)) in pictures.iter().enumerate() {
        for (second, second_pixels) in &pictures[..index] {
            let different = first_pixels.iter().zip(second_pixels).filter(differ).count();
            let percent = 100 * different / first_pixels.len();
            assert!(percent > 50, "{first} and {second} differ in {percent}%");
        }
    }
}

#[test]
fn enemies_and_shots_have_a_contrast_of_three_nearly_everywhere() {
    let colours = Kind::VARIANTS.iter().map(|&kind| enemy_colour(kind)).chain([DANGER, FRIENDLY]);
    let darkest = colours.map(luminance).fold(1.0, f32::min);
    let is_too_light = |pixel: &&Colour| (darkest + 0.05) / (luminance(**pixel) + 0.05) < 3.0;
    for &backdrop in Backdrop::VARIANTS {
        let pixels = pixels(backdrop);
        let percent = 100 * pixels.iter().filter(is_too_light).count() / pixels.len();
        assert!(percent < 2, "{percent}% of {backdrop} is too light");
    }
}

#[test]
fn every_backdrop_moves() {
    for &each in Backdrop::VARIANTS {
        assert!(backdrop(each, 0.0) != backdrop(each, 30.0), "{each} stands still");
    }
}
