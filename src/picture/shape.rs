//! The flat shapes that every picture is made of.

use super::Colour;
use crate::grid::{Area, Cell};

/// A point's x and y, in cells from the top left corner of the picture.
pub(crate) type Point = [f32; 2];

/// The geometry of a shape, in cells.
#[derive(Clone, Debug)]
pub(crate) enum Outline {
    /// An upright rectangle, by its top left and bottom right corners.
    Rectangle(Point, Point),
    /// A circle, by its centre and radius.
    Circle(Point, f32),
    /// A polygon, by its corners in order. It must be convex for the window to draw it.
    Polygon(Vec<Point>),
}

/// An outline filled with one colour.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub outline: Outline,
    pub colour: Colour,
}

impl Shape {
    /// Returns an upright rectangle, from its top left and bottom right corners.
    pub fn rectangle(min: Point, max: Point, colour: Colour) -> Self {
        Self { outline: Outline::Rectangle(min, max), colour }
    }

    pub fn circle(centre: Point, radius: f32, colour: Colour) -> Self {
        Self { outline: Outline::Circle(centre, radius), colour }
    }

    pub fn polygon(corners: impl Iterator<Item = Point>, colour: Colour) -> Self {
        Self { outline: Outline::Polygon(corners.collect()), colour }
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
