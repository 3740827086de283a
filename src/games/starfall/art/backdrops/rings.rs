//! A giant planet with rings, in a rust-red haze.

use std::f32::consts::PI;

use super::parts::{graded_sky, heading, on_ellipse, streaming_stars};
use crate::{
    engine::{Vector, vector},
    picture::{Colour, Point, Shape, hex},
};

/// The centre of the planet.
const PLANET: Vector = vector(212.0, 168.0);
/// The radius of the planet.
const RADIUS: f32 = 84.0;
/// The angle by which the planet and its rings lean, clockwise, in radians.
const TILT: f32 = -0.38;
/// The height of a ring as it is seen, as a share of its width.
const FLATNESS: f32 = 0.24;
/// The number of straight pieces in half a ring, and in the edge of a cap.
const PIECES: u8 = 32;
/// The belts of cloud from north to south. Each has the place where it begins, from -1 at the north
/// pole to 1 at the south, and its colour.
const BELTS: [(f32, Colour); 8] = [
    (-0.78, hex(0x5A3C28)),
    (-0.58, hex(0x4A2820)),
    (-0.44, hex(0x60402A)),
    (-0.12, hex(0x562C20)),
    (0.06, hex(0x5E4430)),
    (0.34, hex(0x4C2A22)),
    (0.52, hex(0x583A28)),
    (0.76, hex(0x42261E)),
];
/// The inner radius, the outer radius and the colour of each ring.
const RINGS: [(f32, f32, Colour); 4] = [
    (108.0, 122.0, hex(0x382A2C)),
    (125.0, 156.0, hex(0x52423A)),
    (162.0, 184.0, hex(0x443634)),
    (196.0, 200.0, hex(0x382A2C)),
];

/// Returns the backdrop after some steps.
pub(super) fn draw(steps: f32) -> Vec<Shape> {
    let mut shapes = graded_sky(hex(0x0C0610), hex(0x341214));
    shapes.extend(streaming_stars(steps));
    shapes.extend(half_rings(PI));
    shapes.push(Shape::circle(PLANET.into(), RADIUS + 3.0, hex(0x8A5030)).with_opacity(0.2));
    shapes.push(Shape::circle(PLANET.into(), RADIUS, hex(0x4C3026)));
    shapes.extend(BELTS.map(|(edge, colour)| cap(PI / 2.0, edge, colour)));
    // The night side darkens in steps.
    shapes.extend([0.1, 0.36, 0.6].map(|edge| cap(0.9, edge, hex(0x0C0610)).with_opacity(0.3)));
    shapes.extend(half_rings(0.0));
    shapes
}

/// Returns the place in the sky of a point that is measured from the planet's centre, before it
/// leans.
fn place(offset: Vector) -> Point {
    (PLANET + offset.rotated(heading(TILT))).into()
}

/// Returns the part of the planet's disc that lies beyond a straight edge. `towards` is the angle
/// at which that part lies, and `edge` is the edge's distance from the centre, in radii.
fn cap(towards: f32, edge: f32, colour: Colour) -> Shape {
    let half_angle = edge.acos();
    let corners = (0..=PIECES).map(|piece| {
        let share = 2.0 * f32::from(piece) / f32::from(PIECES) - 1.0;
        place(heading(towards + share * half_angle) * RADIUS)
    });
    Shape::polygon(corners, colour)
}

/// Returns the half of each ring that begins at an angle: 0 for the near half, or π for the far.
fn half_rings(start: f32) -> Vec<Shape> {
    let point = |radius: f32, piece: f32| {
        let angle = start + PI * piece / f32::from(PIECES);
        place(on_ellipse(vector(radius, radius * FLATNESS), angle))
    };
    let mut shapes = Vec::new();
    for (inner, outer, colour) in RINGS {
        for piece in 0..PIECES {
            // Each piece reaches into its neighbours, so that no seam shows between them.
            let from = f32::from(piece) - 0.3;
            let to = f32::from(piece) + 1.3;
            let corners =
                [point(inner, from), point(outer, from), point(outer, to), point(inner, to)];
            shapes.push(Shape::polygon(corners.into_iter(), colour));
        }
    }
    shapes
}
