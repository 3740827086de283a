//! The painter, view and colours with which one frame of the canvas is drawn.
//!
//! A room in a game's own art is drawn *by night*, with a dark floor and lighter walls.

use egui::{Color32, Painter, Rect, StrokeKind};

use super::camera::View;
use crate::ui::style::theme::{self, Palette};

/// The radius of an outline's corners, in points.
const OUTLINE_RADIUS: u8 = 2;
/// The colour of the dark border on each side of a light line by night, which keeps the line
/// visible on a light wall.
pub(super) const CASING: Color32 = Color32::from_black_alpha(170);
/// The width of that border, in points.
pub(super) const CASING_WIDTH: f32 = 1.0;

/// Everything that is needed to draw on the canvas in one frame.
pub(crate) struct Scene {
    /// The painter, which is clipped to the canvas.
    pub painter: Painter,
    pub view: View,
    pub colours: &'static Palette,
    /// Whether the room is drawn by night. Its colours are then those for a dark floor in either
    /// theme.
    pub is_night: bool,
}

impl Scene {
    /// Returns a scene in the theme's colours.
    pub fn new(painter: Painter, view: View) -> Self {
        let colours = theme::colours(painter.ctx());
        Self { painter, view, colours, is_night: false }
    }

    /// Returns the same scene in the theme's colours, for what is drawn beside the room.
    pub fn in_theme(&self) -> Self {
        Self::new(self.painter.clone(), self.view)
    }

    /// Draws a line `width` points wide along the edge of a rectangle of the screen.
    pub fn draw_outline(&self, rect: Rect, width: f32, colour: Color32) {
        if self.is_night {
            let casing = (width + 2.0 * CASING_WIDTH, CASING);
            self.painter.rect_stroke(rect, OUTLINE_RADIUS, casing, StrokeKind::Middle);
        }
        self.painter.rect_stroke(rect, OUTLINE_RADIUS, (width, colour), StrokeKind::Middle);
    }
}
