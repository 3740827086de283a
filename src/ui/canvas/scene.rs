//! The means of drawing on the canvas.

use egui::{Color32, Painter, Rect, StrokeKind};

use super::camera::View;
use crate::ui::style::theme::Palette;

/// The radius of an outline's corners, in points.
const OUTLINE_RADIUS: u8 = 2;

/// Everything that is needed to draw on the canvas in one frame.
pub(crate) struct Scene {
    /// The painter, which is clipped to the canvas.
    pub painter: Painter,
    pub view: View,
    pub colours: &'static Palette,
}

impl Scene {
    /// Draws a line `width` points wide along the edge of a rectangle of the screen.
    pub fn draw_outline(&self, rect: Rect, width: f32, colour: Color32) {
        self.painter.rect_stroke(rect, OUTLINE_RADIUS, (width, colour), StrokeKind::Middle);
    }
}
