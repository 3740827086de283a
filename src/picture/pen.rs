//! Drawing a figure in its own units, at a place and facing a way.

use super::{Colour, Shape};
use crate::engine::{Vector, vector};

pub(crate) fn shaded(colour: Colour, percent: u16) -> Colour {
    colour.map(|part| (u16::from(part) * percent / 100) as u8)
}

/// A figure's y points the way that it is heading. Every polygon must be convex.
pub(crate) struct Pen {
    pub shapes: Vec<Shape>,
    pub at: Vector,
    pub turn: Vector,
    pub scale: f32,
    /// Replaces every colour, for the flash of a hit.
    pub tint: Option<Colour>,
}

impl Pen {
    pub fn new(at: Vector, heading: Vector) -> Self {
        Self {
            shapes: Vec::new(),
            at,
            turn: vector(heading.y, -heading.x).with_length(1.0),
            scale: 1.0,
            tint: None,
        }
    }

    fn place(&self, x: f32, y: f32) -> [f32; 2] {
        (self.at + vector(x, y).turned(self.turn) * self.scale).into()
    }

    pub fn disc(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        self.shapes.push(Shape::circle(
            self.place(x, y),
            radius * self.scale,
            self.tint.unwrap_or(colour),
        ));
    }

    pub fn polygon(&mut self, points: &[(f32, f32)], colour: Colour) {
        self.shapes.push(Shape::polygon(
            points.iter().map(|&(x, y)| self.place(x, y)),
            self.tint.unwrap_or(colour),
        ));
    }

    pub fn block(&mut self, x: f32, y: f32, width: f32, height: f32, colour: Colour) {
        self.polygon(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour);
    }

    /// On both sides, `spread` times as far out.
    pub fn pair(&mut self, points: &[(f32, f32)], spread: f32, colour: Colour) {
        for side in [-spread, spread] {
            self.polygon(&points.iter().map(|&(x, y)| (x * side, y)).collect::<Vec<_>>(), colour);
        }
    }

    pub fn eyes(&mut self, x: f32, y: f32, radius: f32, colour: Colour) {
        [-x, x].into_iter().for_each(|x| self.disc(x, y, radius, colour));
    }
}
