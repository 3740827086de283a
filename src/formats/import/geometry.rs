//! Points, and the affine transforms that take an imported map's pixels to a room's cells.
//!
//! They are in double precision, since a map may be millions of pixels wide.

use std::ops::{Add, Mul, Sub};

use serde::Deserialize;

use crate::grid::Cell;

/// The part of a cell within which a point counts as on a grid line. It absorbs the rounding of a
/// rotation.
pub(super) const ROUNDING_MARGIN: f64 = 1e-6;

/// A point or a displacement, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

/// Returns the point with these coordinates.
pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// Returns the top left corner of a cell, in cells.
    pub fn corner_of(cell: Cell) -> Self {
        point(cell.x.into(), cell.y.into())
    }

    /// Returns the cell that holds this point, which is measured in cells.
    pub fn cell(self) -> Cell {
        let along = |value: f64| (value + ROUNDING_MARGIN).floor() as i32;
        Cell::new(along(self.x), along(self.y))
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// Returns the signed area of the parallelogram that two displacements span.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An affine transform, given by what it makes of the unit square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transform {
    /// Where the point `(0, 0)` goes.
    pub origin: Point,
    /// What a step of 1 to the right becomes.
    pub across: Point,
    /// What a step of 1 downwards becomes.
    pub down: Point,
}

impl Transform {
    /// The transform that changes nothing.
    pub const IDENTITY: Self = Self::scale(point(1.0, 1.0));

    /// Returns the transform that multiplies each coordinate by its own factor.
    pub const fn scale(factors: Point) -> Self {
        Self { origin: point(0.0, 0.0), across: point(factors.x, 0.0), down: point(0.0, factors.y) }
    }

    /// Returns the turn about `(0, 0)` by some degrees clockwise.
    pub fn rotation(degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { across: point(cos, sin), down: point(-sin, cos), ..Self::IDENTITY }
    }

    /// Returns this transform followed by a move.
    pub fn moved(self, by: Point) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    /// Returns this transform followed by another.
    pub fn then(self, next: Self) -> Self {
        Self {
            origin: next.apply(self.origin),
            across: next.apply_to_step(self.across),
            down: next.apply_to_step(self.down),
        }
    }

    /// Returns where a point goes.
    pub fn apply(self, at: Point) -> Point {
        self.origin + self.apply_to_step(at)
    }

    /// Returns what a displacement becomes.
    fn apply_to_step(self, step: Point) -> Point {
        self.across * step.x + self.down * step.y
    }

    /// Returns where the corners of the unit square go, in order round it.
    pub fn corners(self) -> [Point; 4] {
        let Self { origin, across, down } = self;
        [origin, origin + across, origin + across + down, origin + down]
    }
}
