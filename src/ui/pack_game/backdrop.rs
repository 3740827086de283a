//! The night sky and the hills behind a pack's screens. Nothing in it moves, so an idle screen
//! needs no redrawing.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    engine::{Fingerprint, Rng},
    ui::retro::{BRIGHT, GLASS},
};

/// The colour at the top of the sky.
const ZENITH: Color32 = Color32::from_rgb(0x06, 0x07, 0x12);
/// The number of stars.
const STARS: usize = 140;
/// The number of straight pieces in the outline of a ridge, or of a glow.
const SEGMENTS: u32 = 96;
/// For each ridge from the farthest: its height and its waviness as shares of the screen's height,
/// and how much of the pack's colour it has.
const RIDGES: [(f32, f32, f32); 3] = [(0.34, 0.05, 0.2), (0.24, 0.045, 0.11), (0.13, 0.035, 0.03)];

/// Paints the sky and the hills in a colour. Each name has stars and hills of its own.
pub(super) fn paint(painter: &Painter, rect: Rect, colour: Color32, name: &str) {
    let mut rng = Rng::new(Fingerprint::of(name.as_bytes()).0);
    let mut share = move || rng.below(1000) as f32 / 1000.0;

    // The sky and each ridge end where the next is sure to hide them, since without a graphics card
    // every layer takes time.
    let mut sky = Mesh::default();
    let horizon = GLASS.lerp_to_gamma(colour, 0.42);
    for (y, tint) in [(0.0, ZENITH), (0.4, GLASS.lerp_to_gamma(colour, 0.1)), (0.8, horizon)] {
        add_band_edge(&mut sky, [0.0, 1.0].map(|x| rect.lerp_inside(vec2(x, y))), tint);
    }
    painter.add(sky);

    for _ in 0..STARS {
        let at = vec2(share(), share() * 0.7);
        let size = share().powi(3);
        let light = BRIGHT.gamma_multiply((0.25 + 0.6 * size) * (1.0 - at.y));
        painter.circle_filled(rect.lerp_inside(at), 0.7 + 1.2 * size, light);
    }
    for (index, (height, waviness, tint)) in RIDGES.into_iter().enumerate() {
        let phases = [share(), share(), share()];
        let crest = |x: f32| {
            let waves = [(1.1, 0.6), (2.7, 0.3), (6.3, 0.1)].into_iter().zip(phases);
            let rise: f32 =
                waves.map(|((count, size), phase)| size * (TAU * (x * count + phase)).sin()).sum();
            rect.lerp_inside(vec2(x, 1.0 - height - waviness * rise))
        };
        let outline = (0..=SEGMENTS).map(|step| crest(step as f32 / SEGMENTS as f32)).collect();
        let foot =
            RIDGES.get(index + 1).map_or(1.0, |(height, waviness, _)| 1.0 - height + waviness);
        let foot = rect.lerp_inside(vec2(0.0, foot)).y;
        paint_ridge(painter, outline, foot, ZENITH.lerp_to_gamma(colour, tint));
    }
}

/// Paints a soft oval of light that fades from its middle.
pub(super) fn paint_glow(painter: &Painter, centre: Pos2, radii: Vec2, colour: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for corner in 0..SEGMENTS {
        let offset = Vec2::angled(TAU * corner as f32 / SEGMENTS as f32) * radii;
        mesh.colored_vertex(centre + offset, Color32::TRANSPARENT);
        mesh.add_triangle(0, corner + 1, (corner + 1) % SEGMENTS + 1);
    }
    painter.add(mesh);
}

/// Fills the area from an outline down to the y coordinate `foot`.
fn paint_ridge(painter: &Painter, outline: Vec<Pos2>, foot: f32, colour: Color32) {
    let mut mesh = Mesh::default();
    for &top in &outline {
        add_band_edge(&mut mesh, [top, pos2(top.x, foot)], colour);
    }
    painter.add(mesh);
    // A mesh's edge is jagged, and a line's is smooth.
    painter.line(outline, (1.5, colour));
}

/// Extends a strip of quadrilaterals by one edge, whose two corners are joined to the last two.
fn add_band_edge(band: &mut Mesh, corners: [Pos2; 2], colour: Color32) {
    let first = band.vertices.len() as u32;
    for corner in corners {
        band.colored_vertex(corner, colour);
    }
    if first > 0 {
        band.add_triangle(first - 2, first - 1, first);
        band.add_triangle(first - 1, first, first + 1);
    }
}
