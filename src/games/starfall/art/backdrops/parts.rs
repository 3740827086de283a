//! The parts that several backdrops have: a graded sky, stars and ellipses.

use std::f32::consts::TAU;

use crate::{
    engine::{Rng, Vector, vector},
    games::starfall::rules::FIELD,
    picture::{Colour, Shape, hex, mixed},
};

/// The number of flat bands in a graded sky.
const BANDS: u8 = 18;
/// The number of stars.
const STAR_COUNT: usize = 110;
/// The seed that places them.
const STAR_SEED: u64 = 7;
/// How near the stars are, from 1 for the farthest. They take these values in turn.
const NEARNESSES: [f32; 6] = [1.0, 1.0, 1.0, 2.0, 2.0, 3.0];
/// The distance that the farthest stars move in a step.
const STAR_SPEED: f32 = 0.22;
/// The colour of a star, before it is dimmed by its distance.
const STARLIGHT: Colour = hex(0xB8C8FF);
/// The number of corners of the polygon that stands for an ellipse.
const ELLIPSE_CORNERS: u8 = 20;

/// Returns bands that fill the sky, and go from one colour at its top to another at its bottom.
pub(super) fn graded_sky(top: Colour, bottom: Colour) -> Vec<Shape> {
    let edge = |band: u8| FIELD.y * f32::from(band) / f32::from(BANDS);
    let band = |band: u8| {
        let colour = mixed(top, bottom, f32::from(band) / f32::from(BANDS - 1));
        // Each reaches under the next, so that no seam shows between them.
        Shape::rectangle([0.0, edge(band)], [FIELD.x, edge(band + 1) + 2.0], colour)
    };
    (0..BANDS).map(band).collect()
}

/// Returns stars that stream down the sky. The nearer one is, the faster, longer and brighter.
pub(super) fn streaming_stars(steps: f32) -> impl Iterator<Item = Shape> {
    stars().map(move |(start, nearness)| {
        let y = (start.y + steps * STAR_SPEED * nearness * nearness) % FIELD.y;
        let centre = vector(start.x, y);
        let half = vector(0.25 + 0.075 * nearness, 0.1 + 0.2 * nearness * nearness);
        Shape::rectangle((centre - half).into(), (centre + half).into(), STARLIGHT)
            .with_opacity(0.2 + 0.13 * nearness)
    })
}

/// Returns stars that stand still. The nearer one is, the larger and brighter.
pub(super) fn fixed_stars() -> impl Iterator<Item = Shape> {
    stars().map(|(position, nearness)| {
        Shape::circle(position.into(), 0.3 + 0.17 * nearness, STARLIGHT)
            .with_opacity(0.2 + 0.15 * nearness)
    })
}

/// Returns the place and the nearness of each star, which are always the same.
fn stars() -> impl Iterator<Item = (Vector, f32)> {
    let mut rng = Rng::new(STAR_SEED);
    NEARNESSES.into_iter().cycle().take(STAR_COUNT).map(move |nearness| {
        let x = rng.below(FIELD.x as usize) as f32;
        let y = rng.below(FIELD.y as usize) as f32;
        (vector(x, y), nearness)
    })
}

/// Returns the unit vector at an angle in radians, clockwise from the `x` axis.
pub(super) fn heading(angle: f32) -> Vector {
    vector(angle.cos(), angle.sin())
}

/// Returns the point at an angle on an upright ellipse about the origin.
pub(super) fn on_ellipse(radii: Vector, angle: f32) -> Vector {
    vector(radii.x * angle.cos(), radii.y * angle.sin())
}

/// Returns an ellipse that is turned clockwise by `tilt`, in radians.
pub(super) fn ellipse(centre: Vector, radii: Vector, tilt: f32, colour: Colour) -> Shape {
    let corners = (0..ELLIPSE_CORNERS).map(|corner| {
        let angle = TAU * f32::from(corner) / f32::from(ELLIPSE_CORNERS);
        (centre + on_ellipse(radii, angle).rotated(heading(tilt))).into()
    });
    Shape::polygon(corners, colour)
}
