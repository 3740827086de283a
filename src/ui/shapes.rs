//! The shapes of exported pictures, drawn in the window.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::picture::{Art, Colour, Outline, Picture, Point, Shape};

/// A function that draws a level small, in the middle of a rectangle.
pub(crate) type Thumbnail = Box<dyn Fn(&Painter, Rect) + Send>;

/// Converts a picture's colour to the window's.
pub(crate) fn to_color32([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Paints shapes, given the place of the picture's origin and the side of one of its cells in
/// points.
pub(crate) fn paint(painter: &Painter, shapes: &[Shape], origin: Pos2, cell_side: f32) {
    painter.extend(shapes.iter().map(|shape| to_egui_shape(shape, origin, cell_side)));
}

/// Converts a shape from a picture's cells to the screen's points.
fn to_egui_shape(shape: &Shape, origin: Pos2, cell_side: f32) -> egui::Shape {
    let to_screen = |point: Point| origin + Vec2::from(point) * cell_side;
    let fill = to_color32(shape.colour);
    match shape.outline {
        Outline::Rectangle(min, max) => {
            egui::Shape::rect_filled(Rect::from_min_max(to_screen(min), to_screen(max)), 0, fill)
        }
        Outline::Circle(centre, radius) => {
            egui::Shape::circle_filled(to_screen(centre), radius * cell_side, fill)
        }
        Outline::Polygon(ref points) => {
            let corners = points.iter().copied().map(to_screen).collect();
            egui::Shape::convex_polygon(corners, fill, Stroke::NONE)
        }
    }
}

/// Returns a thumbnail of a level as its exported picture shows it.
pub(crate) fn thumbnail<G: Art>(level: &G::Level) -> Thumbnail {
    thumbnail_of_picture(G::scenery(level), G::draw_level(level))
}

/// Returns a thumbnail of some scenery, with shapes in front of it.
pub(crate) fn thumbnail_of_picture(mut scenery: Picture, foreground: Vec<Shape>) -> Thumbnail {
    scenery.shapes.extend(foreground);
    let size = vec2(scenery.size.width as f32, scenery.size.height as f32);
    Box::new(move |painter, bounds| {
        let cell_side = (bounds.size() / size).min_elem();
        let origin = bounds.center() - size * cell_side / 2.0;
        paint(painter, &scenery.shapes, origin, cell_side);
    })
}
