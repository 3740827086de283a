//! Points and displacements in the plane.
//!
//! Only the four arithmetic operations and the square root are used, because they give the same
//! bits on every platform.

use std::ops::{Add, AddAssign, Mul, Sub};

use super::{Checksum, Digest};

/// The least length that a vector is divided by, so that zero is never a divisor.
const MIN_LENGTH: f32 = 1e-9;

/// A point or a displacement in the plane, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Vector {
    pub x: f32,
    pub y: f32,
}

/// Returns the vector with these coordinates.
pub(crate) const fn vector(x: f32, y: f32) -> Vector {
    Vector { x, y }
}

impl Vector {
    /// The origin, or no displacement.
    pub const ZERO: Self = vector(0.0, 0.0);

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Returns the cross product, which is positive if `other` points to the right of this vector.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// Returns this vector after a quarter turn to the right.
    pub fn perpendicular(self) -> Self {
        vector(-self.y, self.x)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Returns whether this point is less than `distance` from `other`.
    pub fn is_within(self, distance: f32, other: Self) -> bool {
        let gap = self - other;
        gap.dot(gap) < distance * distance
    }

    /// Returns a vector of this length in the same direction. Zero stays zero.
    pub fn with_length(self, length: f32) -> Self {
        self * (length / self.length().max(MIN_LENGTH))
    }

    /// Returns this vector rotated by the angle that the unit vector `by` makes with the x axis.
    pub fn rotated(self, by: Self) -> Self {
        vector(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    /// Returns the point that lies `fraction` of the way from this one to `other`.
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// Returns the point `fraction` of the way between the middle two of four points, along their
    /// Catmull-Rom spline.
    pub fn catmull_rom([before, start, end, after]: [Self; 4], fraction: f32) -> Self {
        let cubic = (start - end) * 3.0 + after - before;
        let quadratic = before * 2.0 - start * 5.0 + end * 4.0 - after;
        start + ((cubic * fraction + quadratic) * fraction + end - before) * (fraction / 2.0)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        vector(self.x * factor, self.y * factor)
    }
}

impl From<[f32; 2]> for Vector {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Vector> for [f32; 2] {
    fn from(Vector { x, y }: Vector) -> Self {
        [x, y]
    }
}

impl Digest for Vector {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(u64::from(self.x.to_bits()) << 32 | u64::from(self.y.to_bits()));
    }
}
