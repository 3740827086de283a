//! The small decorations that several looks share. A look is a theme for a room, such as the crypt.
//!
//! Points and lengths are in cells, from the top left corner of the cell that the brush is in. A
//! *foot* is the middle of a thing's base, and a *pillar* is a wall with floor on all four sides.

use super::{
    brush::{BLACK, Bounds, Brush, Fade, Layer, away},
    dice::Dice,
    light,
    site::Site,
};
use crate::picture::{Colour, Point, hex};

/// The colour of the light of a flame.
pub(super) const FIRELIGHT: Colour = hex(0xFFB454);
/// The colour of polished brass.
pub(super) const BRASS: Colour = hex(0xD9AE52);

/// Returns the middle of some bounds.
pub(super) fn middle([left, top, right, bottom]: Bounds) -> Point {
    [left.midpoint(right), top.midpoint(bottom)]
}

/// Draws a flame of some height, from its foot, with its halo.
pub(super) fn flame(brush: &mut Brush, [x, y]: Point, height: f32) {
    for (size, colour) in [(height, hex(0xFF9A36)), (height * 0.62, hex(0xFFF1B8))] {
        let half = size * 0.3;
        let corners = [
            [x, y - size],
            [x + half, y - size * 0.36],
            [x + half * 0.6, y],
            [x - half * 0.6, y],
            [x - half, y - size * 0.36],
        ];
        brush.polygon(&corners, colour);
    }
    brush.glow([x, y - height * 0.4], height * 2.8, FIRELIGHT).fade(0.5);
}

/// Draws a lit candle of some height, from its foot.
pub(super) fn candle(brush: &mut Brush, [x, y]: Point, height: f32) {
    brush.ellipse([x + 0.02, y], [0.075, 0.035], BLACK).fade(0.35);
    brush.rect([x - 0.035, y - height, x + 0.035, y], hex(0xF6ECD2));
    flame(brush, [x, y - height - 0.01], 0.13);
}

/// Draws a pool of light on the cell to the south of a wall, if that cell is floor.
pub(super) fn light_floor(brush: &mut Brush, site: Site, colour: Colour, opacity: f32) {
    if site.is_free(0, 1) {
        let pool = light::pool(site.room, brush.place([0.5, 1.04]), 1.9, colour);
        brush.add_light(pool).fade(opacity);
    }
}

/// Draws a crack that wanders a little way from near the middle of the cell.
pub(super) fn crack(brush: &mut Brush, dice: &mut Dice, colour: Colour, opacity: f32) {
    let heading = dice.angle();
    let mut from = away(dice.point(0.44), heading, -0.3);
    for (bend, width) in [(0.5, 0.03), (-0.5, 0.035), (0.4, 0.028), (-0.3, 0.02)] {
        let to = away(from, heading + bend * dice.between(0.4, 1.4), dice.between(0.1, 0.18));
        brush.line([from, to], width, colour).fade(opacity);
        from = to;
    }
}

/// Draws the shadow that a pillar casts on the floor round it, and leaves the brush on
/// [`Layer::Ornament`].
pub(super) fn pillar_shadow(brush: &mut Brush) {
    brush.on(Layer::Outline).rounded([0.06, 0.4, 1.07, 1.1], [0.12; 4], BLACK).fade(0.3);
    brush.on(Layer::Ornament);
}
