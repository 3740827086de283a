//! The flat shapes that every picture is made of.

use std::f32::consts::TAU;

use super::Colour;
use crate::grid::{Area, Cell};

/// A point's x and y, in cells from the top left corner of the picture.
pub(crate) type Point = [f32; 2];

/// How a glow fades. Each pair is a distance from the centre, as a fraction of the radius, and the
/// fraction of the opacity that is left there.
pub(crate) const GLOW_FALLOFF: [(f32, f32); 4] = [(0.0, 1.0), (0.3, 0.6), (0.62, 0.2), (1.0, 0.0)];
/// The number of corners of the polygon that stands for a round glow.
const GLOW_CORNERS: usize = 16;

/// The geometry of a shape, in cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outline {
    /// An upright rectangle, by its top left and bottom right corners.
    Rectangle(Point, Point),
    /// A circle, by its centre and radius.
    Circle(Point, f32),
    /// A polygon, by its corners in order. It must be convex for the window to draw it.
    Polygon(Vec<Point>),
    /// A pool of light, which fades out from its centre to its radius as [`GLOW_FALLOFF`] says.
    /// `rim` is the corners, in order, of the polygon that the light reaches. The line from the
    /// centre to each corner must lie within that polygon.
    Glow { centre: Point, radius: f32, rim: Vec<Point> },
}

/// An outline filled with one colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub outline: Outline,
    pub colour: Colour,
    /// From 0, invisible, to 1, opaque.
    pub opacity: f32,
}

impl Shape {
    /// Returns an opaque shape.
    pub fn new(outline: Outline, colour: Colour) -> Self {
        Self { outline, colour, opacity: 1.0 }
    }

    /// Returns an upright rectangle, from its top left and bottom right corners.
    pub fn rectangle(min: Point, max: Point, colour: Colour) -> Self {
        Self::new(Outline::Rectangle(min, max), colour)
    }

    pub fn circle(centre: Point, radius: f32, colour: Colour) -> Self {
        Self::new(Outline::Circle(centre, radius), colour)
    }

    pub fn polygon(corners: impl Iterator<Item = Point>, colour: Colour) -> Self {
        Self::new(Outline::Polygon(corners.collect()), colour)
    }

    /// Returns a round pool of light.
    pub fn glow(centre: Point, radius: f32, colour: Colour) -> Self {
        let rim = (0..GLOW_CORNERS).map(|corner| {
            let (sine, cosine) = (TAU * corner as f32 / GLOW_CORNERS as f32).sin_cos();
            [centre[0] + radius * cosine, centre[1] + radius * sine]
        });
        Self::new(Outline::Glow { centre, radius, rim: rim.collect() }, colour)
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Returns a horizontal or vertical line with square ends, between the centres of an area's end
    /// cells. With a width of 1 it covers the area exactly.
    pub fn line(area: Area, width: f32, colour: Colour) -> Self {
        let off_centre =
            |cell: Cell, offset: f32| [cell.x as f32 + 0.5 + offset, cell.y as f32 + 0.5 + offset];
        let min = off_centre(area.min, -width / 2.0);
        let max = off_centre(area.max, width / 2.0);
        Self::rectangle(min, max, colour)
    }
}
