//! The mapping between the track's metres and the screen's points.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::engine::{Vector, vector};

/// The least metres, each way, that a fitted camera shows.
const LEAST_FITTED_EXTENT: f32 = 50.0;
/// The least scale of a fitted camera, in points to a metre. It keeps the camera usable in a
/// rectangle with no room.
const LEAST_FITTED_SCALE: f32 = 0.001;
/// The scale, in points to a metre, above which small things are drawn.
const DETAIL_SCALE: f32 = 1.2;

/// A view of the ground from above.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// The point of the world that is at `anchor` on the screen.
    pub focus: Vector,
    /// The position on the screen at which `focus` is shown.
    pub anchor: Pos2,
    /// The world's direction that is up on the screen, as a unit vector.
    pub up: Vector,
    /// The screen's points to a metre.
    pub scale: f32,
}

impl Camera {
    /// The direction that is up when the view is not turned.
    pub const NORTH: Vector = vector(0.0, -1.0);

    /// Returns a camera that fits a box, given by its top left and bottom right, into a rectangle.
    pub fn fitting([low, high]: [Vector; 2], rect: Rect) -> Self {
        let scale_across = rect.width() / (high.x - low.x).max(LEAST_FITTED_EXTENT);
        let scale_down = rect.height() / (high.y - low.y).max(LEAST_FITTED_EXTENT);
        let scale = scale_across.min(scale_down).max(LEAST_FITTED_SCALE);
        Self { focus: low.lerp(high, 0.5), anchor: rect.center(), up: Self::NORTH, scale }
    }

    /// Returns where a point of the world is on the screen.
    pub fn to_screen(self, at: Vector) -> Pos2 {
        let offset = at - self.focus;
        self.anchor + vec2(offset.dot(self.up.perpendicular()), -offset.dot(self.up)) * self.scale
    }

    /// Returns the point of the world that is at a position on the screen.
    pub fn to_world(self, position: Pos2) -> Vector {
        let offset = (position - self.anchor) / self.scale;
        self.focus + self.up.perpendicular() * offset.x - self.up * offset.y
    }

    /// Moves the camera so that the ground slides across the screen by some points.
    pub fn pan(&mut self, by: Vec2) {
        self.focus = self.to_world(self.anchor - by);
    }

    /// Returns whether the camera is near enough for small things, such as trees, to be drawn.
    pub fn shows_detail(self) -> bool {
        self.scale > DETAIL_SCALE
    }
}
