//! Drawing a figure in its own units, at any place, size and heading.

use super::{Colour, Point, Shape};
use crate::engine::{Vector, vector};

/// Collects the shapes of a figure, and moves them from the figure's coordinates to the picture's.
///
/// A figure's y axis points the way that it is heading. Every polygon must be convex.
pub(crate) struct Pen {
    /// The shapes drawn so far, from the back to the front.
    pub shapes: Vec<Shape>,
    /// The place of the figure's origin in the picture, in cells.
    pub at: Vector,
    /// The unit vector along which the figure's x axis lies in the picture.
    pub rotation: Vector,
    /// The length of one of the figure's units, in cells.
    pub scale: f32,
    /// A colour that replaces every other, for the flash of a hit.
    pub tint: Option<Colour>,
}

impl Pen {
    /// Returns a pen whose unit is one cell, for a figure whose origin is `at` and whose y axis
    /// points along `heading`. The heading may have any length.
    pub fn new(at: Vector, heading: Vector) -> Self {
        Self {
            shapes: Vec::new(),
            at,
            rotation: vector(heading.y, -heading.x).with_length(1.0),
            scale: 1.0,
            tint: None,
        }
    }

    /// Returns the point in the picture where a point of the figure falls.
    fn place(&self, x: f32, y: f32) -> Point {
        (self.at + vector(x, y).rotated(self.rotation) * self.scale).into()
    }

    /// Draws a filled circle, from its centre.
    pub fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        let colour = self.tint.unwrap_or(colour);
        self.shapes.push(Shape::circle(self.place(x, y), radius * self.scale, colour));
    }

    /// Draws a convex polygon, from the x and y of each corner.
    pub fn polygon(&mut self, corners: &[(f32, f32)], colour: Colour) {
        let corners = corners.iter().map(|&(x, y)| self.place(x, y));
        self.shapes.push(Shape::polygon(corners, self.tint.unwrap_or(colour)));
    }

    /// Draws a rectangle, from the corner with the least x and y.
    pub fn rectangle(&mut self, x: f32, y: f32, width: f32, height: f32, colour: Colour) {
        self.polygon(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour);
    }

    /// Draws a polygon and its mirror image in the y axis, with each x multiplied by `spread`.
    pub fn mirrored_polygons(&mut self, corners: &[(f32, f32)], spread: f32, colour: Colour) {
        for factor in [-spread, spread] {
            let stretched: Vec<_> = corners.iter().map(|&(x, y)| (x * factor, y)).collect();
            self.polygon(&stretched, colour);
        }
    }

    /// Draws a disc and its mirror image in the y axis.
    pub fn eyes(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        self.disc(-x, y, radius, colour);
        self.disc(x, y, radius, colour);
    }
}
