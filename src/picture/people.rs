//! The people and colours that both story games have.

use super::{Colour, Pen, Shape};
use crate::engine::{Vector, vector};

pub(crate) const INK: Colour = [0x1B, 0x1A, 0x24];
pub(crate) const WHITE: Colour = [0xF6, 0xF4, 0xEE];
pub(crate) const RED: Colour = [0xDC, 0x34, 0x34];
pub(crate) const STEEL: Colour = [0x8A, 0x93, 0xA3];
pub(crate) const WOOD: Colour = [0xB5, 0x7A, 0x3E];
pub(crate) const SKINS: [Colour; 3] = [[0xF1, 0xC6, 0xA2], [0xC9, 0x8F, 0x63], [0x8E, 0x5B, 0x3C]];
pub(crate) const GLOW: Colour = [0xE8, 0x5C, 0xFF];
pub(crate) const DOWN: Vector = vector(0.0, 1.0);

/// With 20 units to a cell.
pub(crate) fn pen(at: Vector, size: f32) -> Pen {
    Pen { scale: size / 20.0, ..Pen::new(at, DOWN) }
}

pub(crate) struct Look {
    pub skin: Colour,
    pub hair: Colour,
    pub coat: Colour,
    pub has_long_hair: bool,
}

/// Upright, and seen from the front. `stride` swings from -1 to 1.
#[rustfmt::skip]
pub(crate) fn person(pen: &mut Pen, look: &Look, facing: Vector, stride: f32) {
    pen.block(-3.6, 3., 3., 5. + 1.5 * stride, INK);
    pen.block(0.6, 3., 3., 5. - 1.5 * stride, INK);
    if look.has_long_hair {
        pen.block(-5.2, -9., 10.4, 8., look.hair);
    }
    pen.polygon(&[(-4.4, -4.), (4.4, -4.), (5.6, 4.5), (-5.6, 4.5)], look.coat);
    pen.disc(0., -8.6, 5.2, look.hair);
    if facing.y > -0.8 {
        pen.disc(facing.x * 0.8, -7.2, 4.3, look.skin);
        [-1.7, 1.7].into_iter().for_each(|x| pen.disc(x + facing.x * 1.9, -7.2, 0.75, INK));
    }
}

/// The officers count from 0: Lucía, Marta, Bruno and Tomás.
pub(crate) fn uniform(index: usize) -> Colour {
    [[0x3F, 0x8C, 0xE8], [0x2C, 0xB5, 0xA5], [0x5B, 0x6B, 0xD8], [0x4E, 0xA8, 0xC8]][index]
}

#[rustfmt::skip]
pub(crate) fn officer(index: usize, at: Vector, size: f32, facing: Vector, stride: f32, tint: Option<Colour>) -> Vec<Shape> {
    let mut body = Pen { tint, ..pen(at, size) };
    let hair = [[0x7A, 0x3B, 0x1E], INK, INK, [0xB8, 0x8A, 0x45]][index];
    person(&mut body, &Look { skin: SKINS[[0, 1, 2, 0][index]], hair, coat: uniform(index), has_long_hair: index < 2 }, facing, stride);
    body.polygon(&[(-5., -10.), (-5.6, -13.6), (5.6, -13.6), (5., -10.)], [0x1E, 0x2F, 0x5C]);
    body.block(-5. + facing.x * 2., -10.6, 10., 1.4, INK);
    body.disc(0., -12., 1., [0xFF, 0xD4, 0x4A]);
    let mut gun = Pen { scale: size / 20.0, tint, ..Pen::new(at, facing) };
    gun.block(-1.1, 3., [2.2, 1.8, 3., 2.6][index], [6., 12., 9., 7.5][index], INK);
    gun.disc(0., 4., 1.7, SKINS[[0, 1, 2, 0][index]]);
    [body.shapes, gun.shapes].concat()
}
