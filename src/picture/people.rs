//! Figures of people, and their colours, for any game that draws people.
//!
//! A figure is drawn with a [`Pen`] in units of its own, 20 to a cell, with y downwards.

use super::{Colour, Pen, Shape};
use crate::engine::{Vector, vector};

/// The near-black of eyes, legs and guns.
pub(crate) const INK: Colour = [0x1B, 0x1A, 0x24];
/// A warm white.
pub(crate) const WHITE: Colour = [0xF6, 0xF4, 0xEE];
/// The red of danger and wounds.
pub(crate) const RED: Colour = [0xDC, 0x34, 0x34];
/// The grey of metal.
pub(crate) const STEEL: Colour = [0x8A, 0x93, 0xA3];
/// The brown of timber.
pub(crate) const WOOD: Colour = [0xB5, 0x7A, 0x3E];
/// The tones of skin, from light to dark.
pub(crate) const SKINS: [Colour; 3] = [[0xF1, 0xC6, 0xA2], [0xC9, 0x8F, 0x63], [0x8E, 0x5B, 0x3C]];
/// The magenta of an unnatural glow.
pub(crate) const GLOW: Colour = [0xE8, 0x5C, 0xFF];
/// The navy of an officer's cap.
const CAP: Colour = [0x1E, 0x2F, 0x5C];
/// The gold of the badge on that cap.
const BADGE: Colour = [0xFF, 0xD4, 0x4A];

/// The heading at which a figure's axes are the picture's, so that it stands upright.
pub(crate) const DOWN: Vector = vector(0.0, 1.0);
/// The number of a figure's units in one cell, at size 1.
const UNITS_PER_CELL: f32 = 20.0;
/// A person whose facing has a y of this or less looks up the picture, and shows no face.
const FACING_AWAY_Y: f32 = -0.8;

/// Returns a pen for an upright figure, in which 20 units are `size` cells.
pub(crate) fn upright_pen(at: Vector, size: f32) -> Pen {
    Pen { scale: size / UNITS_PER_CELL, ..Pen::new(at, DOWN) }
}

/// The appearance of a person.
pub(crate) struct Appearance {
    pub skin: Colour,
    pub hair: Colour,
    pub coat: Colour,
    pub has_long_hair: bool,
}

/// Draws an upright person, seen from the front, whose face turns towards the unit vector `facing`.
/// `stride` swings from -1 to 1 as the person walks.
pub(crate) fn draw_person(pen: &mut Pen, look: &Appearance, facing: Vector, stride: f32) {
    // Legs
    pen.rectangle(-3.6, 3.0, 3.0, 5.0 + 1.5 * stride, INK);
    pen.rectangle(0.6, 3.0, 3.0, 5.0 - 1.5 * stride, INK);
    if look.has_long_hair {
        pen.rectangle(-5.2, -9.0, 10.4, 8.0, look.hair);
    }
    // Body and head
    pen.polygon(&[(-4.4, -4.0), (4.4, -4.0), (5.6, 4.5), (-5.6, 4.5)], look.coat);
    pen.disc(0.0, -8.6, 5.2, look.hair);
    // Face and eyes
    if facing.y > FACING_AWAY_Y {
        pen.disc(facing.x * 0.8, -7.2, 4.3, look.skin);
        for x in [-1.7, 1.7] {
            pen.disc(x + facing.x * 1.9, -7.2, 0.75, INK);
        }
    }
}

/// What sets one police officer apart from the others. The gun is measured in the figure's units.
struct Officer {
    look: Appearance,
    gun_width: f32,
    gun_length: f32,
}

/// The looks and guns of the four police officers, in order: Lucía, Marta, Bruno and Tomás.
const OFFICERS: [Officer; 4] = [
    Officer {
        look: Appearance {
            skin: SKINS[0],
            hair: [0x7A, 0x3B, 0x1E],
            coat: [0x3F, 0x8C, 0xE8],
            has_long_hair: true,
        },
        gun_width: 2.2,
        gun_length: 6.0,
    },
    Officer {
        look: Appearance {
            skin: SKINS[1],
            hair: INK,
            coat: [0x2C, 0xB5, 0xA5],
            has_long_hair: true,
        },
        gun_width: 1.8,
        gun_length: 12.0,
    },
    Officer {
        look: Appearance {
            skin: SKINS[2],
            hair: INK,
            coat: [0x5B, 0x6B, 0xD8],
            has_long_hair: false,
        },
        gun_width: 3.0,
        gun_length: 9.0,
    },
    Officer {
        look: Appearance {
            skin: SKINS[0],
            hair: [0xB8, 0x8A, 0x45],
            coat: [0x4E, 0xA8, 0xC8],
            has_long_hair: false,
        },
        gun_width: 2.6,
        gun_length: 7.5,
    },
];

/// Returns the colour of an officer's coat. The index is into [`OFFICERS`].
pub(crate) fn uniform_colour(index: usize) -> Colour {
    OFFICERS[index].look.coat
}

/// Returns the shapes of an officer who aims a gun along `facing`. The index is into [`OFFICERS`],
/// and a tint replaces every colour. `size` is 1 for a usual person, and `stride` is as in
/// [`draw_person`].
pub(crate) fn officer_shapes(
    index: usize,
    at: Vector,
    size: f32,
    facing: Vector,
    stride: f32,
    tint: Option<Colour>,
) -> Vec<Shape> {
    let Officer { look, gun_width, gun_length } = &OFFICERS[index];
    let mut body = Pen { tint, ..upright_pen(at, size) };
    draw_person(&mut body, look, facing, stride);
    // The cap, with its peak and badge
    body.polygon(&[(-5.0, -10.0), (-5.6, -13.6), (5.6, -13.6), (5.0, -10.0)], CAP);
    body.rectangle(-5.0 + facing.x * 2.0, -10.6, 10.0, 1.4, INK);
    body.disc(0.0, -12.0, 1.0, BADGE);

    // The gun, and the hand that holds it
    let mut gun = Pen { scale: size / UNITS_PER_CELL, tint, ..Pen::new(at, facing) };
    gun.rectangle(-1.1, 3.0, *gun_width, *gun_length, INK);
    gun.disc(0.0, 4.0, 1.7, look.skin);

    body.shapes.append(&mut gun.shapes);
    body.shapes
}
