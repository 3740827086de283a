//! Many shapes of a picture as one mesh, with as few vertices as look smooth.

use std::f32::consts::TAU;

use egui::{
    Color32, Mesh, Pos2, Rect, Vec2,
    emath::{GuiRounding, Rot2},
    epaint::tessellator::Path,
};

use super::camera::View;
use crate::{
    picture::{Outline, Point, Shape},
    ui::shapes::{add_glow, fill_of},
};

/// The fewest corners that stand for a circle.
const MIN_CIRCLE_CORNERS: usize = 5;
/// A circle is drawn as a polygon with this many corners times the square root of its radius in
/// pixels. That keeps the polygon within a third of a pixel of the circle.
const CORNERS_PER_ROOT: f32 = 4.0;

/// Returns a mesh of some shapes as they lie in a view. Rectangles are crisp, and the rest smooth.
pub(super) fn mesh_of(shapes: &[Shape], view: View, pixels_per_point: f32) -> Mesh {
    let to_screen = |point: Point| view.screen_pos(point.into());
    let mut builder = Builder { pixel: 1.0 / pixels_per_point, ..Builder::default() };
    for shape in shapes {
        let colour = fill_of(shape);
        match shape.outline {
            Outline::Rectangle(min, max) => {
                let rect = Rect::from_min_max(to_screen(min), to_screen(max));
                builder.add_rectangle(rect, colour);
            }
            Outline::Circle(centre, radius) => {
                builder.add_circle(to_screen(centre), radius * view.cell_size, colour);
            }
            Outline::Polygon(ref corners) => {
                builder.add_polygon(corners.iter().copied().map(to_screen), colour);
            }
            Outline::Glow { centre, radius, ref rim } => {
                let rim = rim.iter().copied().map(to_screen);
                add_glow(
                    &mut builder.mesh,
                    to_screen(centre),
                    radius * view.cell_size,
                    rim,
                    colour,
                );
            }
        }
    }
    builder.mesh
}

/// A mesh that is being added to, with the buffers that every shape reuses.
#[derive(Default)]
struct Builder {
    mesh: Mesh,
    /// The side of a pixel, in points.
    pixel: f32,
    corners: Vec<Pos2>,
    path: Path,
}

impl Builder {
    /// Adds a rectangle on whole pixels. One that is thinner than a pixel is fainter instead.
    fn add_rectangle(&mut self, rect: Rect, colour: Color32) {
        let mut snapped = rect.round_to_pixels(1.0 / self.pixel);
        snapped.max = snapped.max.max(snapped.min + Vec2::splat(self.pixel));
        let coverage = (rect.size().min_elem() / self.pixel).clamp(0.0, 1.0);
        self.mesh.add_colored_rect(snapped, colour.gamma_multiply(coverage));
    }

    fn add_circle(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let count =
            ((CORNERS_PER_ROOT * (radius / self.pixel).sqrt()) as usize).max(MIN_CIRCLE_CORNERS);
        let turn = Rot2::from_angle(TAU / count as f32);
        let mut outwards = Vec2::X;
        self.path.clear();
        for _ in 0..count {
            self.path.add_point(centre + outwards * radius, outwards);
            outwards = turn * outwards;
        }
        self.path.fill(self.pixel, colour, &mut self.mesh);
    }

    fn add_polygon(&mut self, corners: impl Iterator<Item = Pos2>, colour: Color32) {
        self.corners.clear();
        self.corners.extend(corners);
        if self.corners.len() >= 3 {
            self.path.clear();
            self.path.add_line_loop(&self.corners);
            self.path.fill(self.pixel, colour, &mut self.mesh);
        }
    }
}
