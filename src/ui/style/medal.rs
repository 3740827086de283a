//! The drawings of medals, which differ in their rims and their stars as well as in colour.
//!
//! Coordinates and radii are fractions of a drawing's height, measured from the middle of its disc.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    icons::Icon,
    theme::{INK, PAPER, colours},
};
use crate::engine::Medal;

/// The radius of a medal's rim.
const RIM: f32 = 0.36;
/// The radius of the face inside the rim.
const FACE: f32 = 0.275;

/// What sets one medal apart from the others.
struct Design {
    metal: Color32,
    /// The number of the rim's corners.
    corners: usize,
    /// How far every second corner lies inside the rim, which makes it toothed. It is 0 for no
    /// teeth.
    notch: f32,
    /// The x, the y and the radius of each star.
    stars: &'static [(f32, f32, f32)],
}

impl Design {
    fn of(medal: Medal) -> Self {
        match medal {
            Medal::Gold => Self {
                metal: Color32::from_rgb(0xFF, 0xC9, 0x33),
                corners: 32,
                notch: 0.045,
                stars: &[(0.0, -0.105, 0.11), (-0.115, 0.08, 0.11), (0.115, 0.08, 0.11)],
            },
            Medal::Silver => Self {
                metal: Color32::from_rgb(0xC9, 0xD2, 0xE0),
                corners: 8,
                notch: 0.0,
                stars: &[(-0.118, 0.0, 0.115), (0.118, 0.0, 0.115)],
            },
            Medal::Bronze => Self {
                metal: Color32::from_rgb(0xD6, 0x8C, 0x54),
                corners: 48,
                notch: 0.0,
                stars: &[(0.0, 0.0, 0.17)],
            },
        }
    }
}

/// Paints a medal on its ribbon, to fill the height of `rect`.
pub(crate) fn paint_medal(painter: &Painter, rect: Rect, medal: Medal) {
    let Design { metal, corners, notch, stars } = Design::of(medal);
    let size = rect.height();
    let centre = rect.center_bottom() - vec2(0.0, RIM * size);
    let shade = |darkness| metal.lerp_to_gamma(INK, darkness);

    paint_ribbon(painter, centre, size);
    let rim = toothed_outline(centre, RIM * size, (RIM - notch) * size, corners);
    fill_from_centre(painter, centre, rim, shade(0.14), Stroke::new(1.0, shade(0.4)));
    painter.circle(centre, FACE * size, metal, (1.0, shade(0.35)));
    // A lit arc on the upper left makes the face look raised.
    let glint = (0..=12).map(|part| {
        let angle = TAU * (0.53 + 0.19 * part as f32 / 12.0);
        centre + Vec2::angled(angle) * (FACE - 0.03) * size
    });
    painter.line(glint.collect(), (0.018 * size, metal.lerp_to_gamma(PAPER, 0.7)));
    for &(x, y, radius) in stars {
        let middle = centre + vec2(x, y) * size;
        let star = toothed_outline(middle, radius * size, 0.45 * radius * size, 10);
        fill_from_centre(painter, middle, star, shade(0.68), Stroke::new(0.5, shade(0.68)));
    }
}

/// Paints the tick that stands for a win with no medal, in the middle of `rect`. Only a level with
/// a par, a target number of steps, gives medals.
pub(crate) fn paint_plain_win(painter: &Painter, rect: Rect) {
    let colour = colours(painter.ctx()).success;
    let radius = RIM * rect.height();
    painter.circle(rect.center(), radius, colour.gamma_multiply(0.16), (2.0, colour));
    Icon::Tick.paint(painter, rect.center(), 1.2 * radius, colour);
}

/// Paints the two striped bands that meet behind a disc. `size` is the drawing's height in points.
fn paint_ribbon(painter: &Painter, centre: Pos2, size: f32) {
    let violet = colours(painter.ctx()).ghost;
    for (side, colour) in [(1.0, violet.lerp_to_gamma(INK, 0.3)), (-1.0, violet)] {
        for (half_width, fill) in [(0.1, colour), (0.022, colour.lerp_to_gamma(PAPER, 0.7))] {
            let corner = |x: f32, y: f32| centre + vec2(x, y) * size;
            let top = 0.2 * side;
            let corners = vec![
                corner(top - half_width, RIM - 1.0),
                corner(top + half_width, RIM - 1.0),
                corner(half_width, -0.24),
                corner(-half_width, -0.24),
            ];
            painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
        }
    }
}

/// Returns corners round a centre, from the top, whose distances in points are `outer` and `inner`
/// by turns.
fn toothed_outline(centre: Pos2, outer: f32, inner: f32, corners: usize) -> Vec<Pos2> {
    let corner = |index: usize| {
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        centre + Vec2::angled(TAU * (index as f32 / corners as f32 - 0.25)) * radius
    };
    (0..corners).map(corner).collect()
}

/// Fills an outline that need not be convex, as a fan of triangles, and smooths it with a stroke.
fn fill_from_centre(
    painter: &Painter,
    centre: Pos2,
    outline: Vec<Pos2>,
    fill: Color32,
    edge: Stroke,
) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, fill);
    for &corner in &outline {
        mesh.colored_vertex(corner, fill);
    }
    let corners = outline.len() as u32;
    for corner in 1..=corners {
        mesh.add_triangle(0, corner, corner % corners + 1);
    }
    painter.add(mesh);
    painter.add(Shape::closed_line(outline, edge));
}
