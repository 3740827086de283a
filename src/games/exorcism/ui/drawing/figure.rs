//! A [`Figure`]: the place, facing, size and opacity at which an actor is drawn, with helpers that
//! draw in its coordinates.

use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use crate::{
    grid::{Direction, Pose},
    ui::{
        canvas::Scene,
        style::theme::{INK, PAPER},
    },
};

/// The least size of an actor, in points, so that it can be found in a large room.
const MIN_SIZE: f32 = 13.0;

/// Returns the size at which actors and their effects are drawn, in points.
pub(super) fn actor_size(scene: &Scene) -> f32 {
    scene.view.cell_size.max(MIN_SIZE)
}

/// Returns the vector of length 1 that points in a direction on the screen.
pub(crate) fn unit_vector(direction: Direction) -> Vec2 {
    let offset = direction.offset();
    vec2(offset.x as f32, offset.y as f32)
}

/// Where an actor is drawn, how large and how faint.
///
/// Its methods take coordinates and radii as fractions of its size, measured from its centre.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub centre: Pos2,
    pub facing: Direction,
    /// The side of the square that it fills, in points.
    pub size: f32,
    /// From 0, invisible, to 1, opaque.
    pub opacity: f32,
}

impl Figure {
    /// Returns an opaque figure in the middle of the pose's cell.
    pub fn at(scene: &Scene, pose: Pose) -> Self {
        let centre = scene.view.centre(pose.at);
        Self { centre, facing: pose.facing, size: actor_size(scene), opacity: 1.0 }
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn with_centre(self, centre: Pos2) -> Self {
        Self { centre, ..self }
    }

    /// Returns the figure with its size multiplied by `share`.
    pub fn scaled(self, share: f32) -> Self {
        Self { size: self.size * share, ..self }
    }

    /// Returns the dark line round the figure's parts, which sets them off from any floor.
    pub(super) fn edge(&self) -> Stroke {
        Stroke::new((self.size * 0.035).clamp(0.6, 2.5), self.fade(INK))
    }

    /// Returns the place on the screen of a point of the figure.
    pub(super) fn point(&self, x: f32, y: f32) -> Pos2 {
        self.centre + vec2(x, y) * self.size
    }

    /// Returns a colour at the figure's opacity.
    pub(super) fn fade(&self, colour: Color32) -> Color32 {
        colour.gamma_multiply(self.opacity)
    }

    /// Returns whether the figure is in view, or near enough for a part of it to be.
    pub(super) fn is_visible(&self, scene: &Scene) -> bool {
        scene.view.rect.expand(self.size).contains(self.centre)
    }

    /// Fills a convex polygon, and draws the figure's edge round it.
    pub(super) fn edged_polygon(&self, scene: &Scene, corners: &[(f32, f32)], colour: Color32) {
        let corners = corners.iter().map(|&(x, y)| self.point(x, y)).collect();
        scene.painter.add(Shape::convex_polygon(corners, self.fade(colour), self.edge()));
    }

    /// Fills a circle about a place on the screen.
    pub(super) fn fill_circle(&self, scene: &Scene, centre: Pos2, radius: f32, colour: Color32) {
        scene.painter.circle_filled(centre, radius * self.size, self.fade(colour));
    }

    /// Fills an ellipse about a place on the screen.
    pub(super) fn fill_ellipse(&self, scene: &Scene, centre: Pos2, radii: Vec2, colour: Color32) {
        scene.painter.add(Shape::ellipse_filled(centre, radii * self.size, self.fade(colour)));
    }

    /// Draws the arrowhead at the cell's edge that shows which way the actor faces.
    pub(super) fn draw_facing_arrow(&self, scene: &Scene, colour: Color32) {
        let ahead = unit_vector(self.facing) * self.size;
        let base = self.centre + ahead * 0.5;
        let half_width = ahead.rot90() * 0.15;
        let corners = vec![base + half_width, base + ahead * 0.17, base - half_width];
        let edge = (self.edge().width.min(1.0), self.fade(INK));
        let colour = self.fade(colour.lerp_to_gamma(PAPER, 0.6));
        scene.painter.add(Shape::convex_polygon(corners, colour, edge));
    }
}
