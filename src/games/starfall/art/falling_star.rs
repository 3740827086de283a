//! A falling star, and the warning that comes before it.
//!
//! Lengths are in the units of the *sky*, the field of play, which is 320 wide and 360 high.

use super::{
    colours::{FLAME, WHITE},
    enemies::DOWN,
};
use crate::{
    engine::{Vector, vector},
    games::starfall::rules::{FIELD, FallingStar},
    picture::{Pen, Shape},
};

/// The distance between the arrowheads of a warning.
const ARROWHEAD_SPACING: f32 = 30.0;
/// The `y` at which a star is seen to grow during its warning.
const WAITING_Y: f32 = 12.0;

/// Returns the strip that a star has yet to fall down. It brightens and fills with arrowheads from
/// the top as the fall comes nearer.
pub(super) fn warning(star: FallingStar) -> Vec<Shape> {
    let progress = progress(star);
    let top = star.position().y.clamp(0.0, FIELD.y);
    let strip = |from: f32, to: f32, opacity: f32| {
        Shape::rectangle([star.x + from, top], [star.x + to, FIELD.y], FLAME).with_opacity(opacity)
    };
    let radius = FallingStar::RADIUS;
    let mut shapes = vec![
        strip(-radius, radius, 0.1 + 0.14 * progress),
        strip(-radius - 0.8, -radius, 0.8),
        strip(radius, radius + 0.8, 0.8),
    ];
    for row in 1..(FIELD.y / ARROWHEAD_SPACING) as u8 {
        let y = f32::from(row) * ARROWHEAD_SPACING;
        if y > top {
            let mut pen = Pen::new(vector(star.x, y), DOWN);
            pen.mirrored_polygons(&[(0., 1.), (5.5, -4.), (5.5, -1.), (0., 4.)], 1., FLAME);
            let opacity = if y < progress * FIELD.y { 0.9 } else { 0.3 };
            shapes.extend(pen.shapes.into_iter().map(|shape| shape.with_opacity(opacity)));
        }
    }
    shapes
}

/// Returns the star as it was `lag` steps ago: growing at the top of its strip, or falling with a
/// tail.
pub(super) fn star(star: FallingStar, lag: f32) -> Vec<Shape> {
    let position = star.position() - vector(0.0, FallingStar::SPEED * lag);
    if position.y < WAITING_Y {
        return head(vector(star.x, WAITING_Y), 0.35 + 0.65 * progress(star));
    }
    let mut pen = Pen::new(position, DOWN);
    pen.polygon(&[(-9., 0.), (0., -130.), (9., 0.)], FLAME);
    pen.polygon(&[(-4., 0.), (0., -80.), (4., 0.)], WHITE);
    let tail = pen.shapes.into_iter().map(|shape| shape.with_opacity(0.75));
    tail.chain(head(position, 1.0)).collect()
}

/// Returns how much of a star's warning has passed, from 0 to 1.
fn progress(star: FallingStar) -> f32 {
    (star.age as f32 / FallingStar::WARNING_STEPS as f32).min(1.0)
}

/// Returns a star of four points on a disc of flame. At a `scale` of 1 the disc is as wide as the
/// strip.
fn head(position: Vector, scale: f32) -> Vec<Shape> {
    let mut pen = Pen { scale, ..Pen::new(position, DOWN) };
    pen.disc(0., 0., FallingStar::RADIUS, FLAME);
    pen.polygon(&[(0., -16.), (3.5, 0.), (0., 16.), (-3.5, 0.)], WHITE);
    pen.polygon(&[(-14., 0.), (0., -3.5), (14., 0.), (0., 3.5)], WHITE);
    pen.shapes
}
