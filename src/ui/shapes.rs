//! The shapes of exported pictures, drawn in the window.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2};

use crate::picture::{Art, Colour, Outline, Picture, Point, Shape};

/// Draws a level small, in the middle of a rectangle.
pub(crate) type Thumbnail = Box<dyn Fn(&Painter, Rect)>;

pub(crate) fn colour([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// `cell` is the points to one of the picture's cells.
pub(crate) fn paint(painter: &Painter, shapes: &[Shape], origin: Pos2, cell: f32) {
    let place = |point: Point| origin + Vec2::from(point) * cell;
    painter.extend(shapes.iter().map(|shape| {
        let fill = colour(shape.colour);
        match shape.outline {
            Outline::Rectangle(min, max) => {
                egui::Shape::rect_filled(Rect::from_min_max(place(min), place(max)), 0, fill)
            }
            Outline::Circle(middle, radius) => {
                egui::Shape::circle_filled(place(middle), radius * cell, fill)
            }
            Outline::Polygon(ref points) => egui::Shape::convex_polygon(
                points.iter().copied().map(place).collect(),
                fill,
                Stroke::NONE,
            ),
        }
    }));
}

/// A level as its exported picture shows it.
pub(crate) fn thumbnail<G: Art>(level: &G::Level) -> Thumbnail {
    picture(G::scenery(level), G::draw_level(level))
}

pub(crate) fn picture(mut picture: Picture, front: Vec<Shape>) -> Thumbnail {
    picture.shapes.extend(front);
    let size = egui::vec2(picture.size.width as f32, picture.size.height as f32);
    Box::new(move |painter, within| {
        let cell = (within.size() / size).min_elem();
        paint(painter, &picture.shapes, within.center() - size * cell / 2.0, cell);
    })
}
