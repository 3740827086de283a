//! Draws a picture's [`Shape`]s in the window, so that a game's art is described once for both.
//!
//! A *glow* is a pool of light that fades from its centre. Its *rim* is the polygon that it
//! reaches.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::picture::{Art, Colour, GLOW_FALLOFF, Outline, Picture, Point, Shape};

/// A function that draws a level small, in the middle of a rectangle.
pub(crate) type Thumbnail = Box<dyn Fn(&Painter, Rect) + Send>;

/// Converts a picture's colour to the window's.
pub(crate) const fn to_color32([red, green, blue]: Colour) -> Color32 {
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
    let fill = fill_of(shape);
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
        Outline::Glow { centre, radius, ref rim } => {
            let mut mesh = Mesh::default();
            let rim = rim.iter().copied().map(to_screen);
            add_glow(&mut mesh, to_screen(centre), radius * cell_side, rim, fill);
            mesh.into()
        }
    }
}

/// Returns a shape's colour with its opacity.
pub(crate) fn fill_of(shape: &Shape) -> Color32 {
    to_color32(shape.colour).gamma_multiply(shape.opacity)
}

/// Adds a glow to a mesh, as a ray from its centre to each corner of its rim.
pub(crate) fn add_glow(
    mesh: &mut Mesh,
    centre: Pos2,
    radius: f32,
    rim: impl ExactSizeIterator<Item = Pos2>,
    colour: Color32,
) {
    let first = mesh.vertices.len() as u32;
    let rays = rim.len() as u32;
    for corner in rim {
        let reach = centre.distance(corner) / radius;
        let way = (corner - centre).normalized() * radius;
        for (stop, _) in GLOW_FALLOFF {
            let along = stop.min(reach);
            mesh.colored_vertex(centre + way * along, colour.gamma_multiply(glow_strength(along)));
        }
    }
    let stops = GLOW_FALLOFF.len() as u32;
    for ray in 0..rays {
        let [this, next] = [ray, (ray + 1) % rays].map(|ray| first + ray * stops);
        for stop in 0..stops - 1 {
            mesh.add_triangle(this + stop, this + stop + 1, next + stop + 1);
            mesh.add_triangle(this + stop, next + stop + 1, next + stop);
        }
    }
}

/// Returns the fraction of a glow's opacity that is left at a fraction of its radius.
fn glow_strength(along: f32) -> f32 {
    let span = GLOW_FALLOFF.array_windows().find(|&&[_, (end, _)]| along <= end);
    span.map_or(0.0, |&[(start, from), (end, to)]| egui::remap(along, start..=end, from..=to))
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
        let within = painter.with_clip_rect(Rect::from_min_size(origin, size * cell_side));
        paint(&within, &scenery.shapes, origin, cell_side);
    })
}
