//! The player's ship, its shots and its gifts.
//!
//! Lengths are in the units of the *sky*, the field of play, which is 320 wide. A *gift* is a
//! falling power-up.

use super::{
    colours::{FLAME, FRIENDLY, INK, WHITE, gift_colour},
    enemies::DOWN,
};
use crate::{
    engine::{Vector, vector},
    games::starfall::rules::Gift,
    picture::{Colour, Pen, Shape},
};

/// The colour of the ship's wings.
const WING: Colour = [0x4A, 0x7B, 0xD8];
/// The colour of the ship's cockpit.
const COCKPIT: Colour = [0x1F, 0x9C, 0xC4];
/// How far the ship leans: the tangent of its tilt, for each unit a step of sideways speed.
const LEAN: f32 = 0.05;

/// Returns the shapes of the ship, which leans into its sideways speed. `thrust` sets the length of
/// its exhaust. It is usually from 0 to 1, and at -0.8 there is no exhaust.
pub(crate) fn ship(position: Vector, sideways_speed: f32, thrust: f32) -> Vec<Shape> {
    let exhaust = [(-2.6, -7.), (2.6, -7.), (0., -11. - 5. * thrust)];
    let wing = [(2., 4.), (11., -4.), (11., -8.), (2., -6.)];
    let wing_tip = [(8., 3.), (9.8, 3.), (11., -8.), (8., -7.)];
    let hull = [(0., 12.), (3.6, 3.), (3.6, -7.5), (-3.6, -7.5), (-3.6, 3.)];
    let cockpit = [(0., 6.), (2., 1.), (0., -2.), (-2., 1.)];
    let mut pen = Pen::new(position, vector(sideways_speed * LEAN, -1.0));
    pen.polygon(&exhaust, FLAME);
    pen.mirrored_polygons(&wing, 1., WING);
    pen.mirrored_polygons(&wing_tip, 1., WHITE);
    pen.polygon(&hull, WHITE);
    pen.polygon(&cockpit, COCKPIT);
    pen.shapes
}

/// Returns one of the ship's shots, pointing the way that it flies.
pub(super) fn shot(position: Vector, velocity: Vector) -> Vec<Shape> {
    let mut pen = Pen::new(position, velocity);
    pen.polygon(&[(0., 5.), (1.5, 2.), (0., -8.), (-1.5, 2.)], FRIENDLY);
    pen.shapes
}

/// Returns a gift, as a ring around two bullets, a shield or a heart.
pub(super) fn gift(gift: Gift, position: Vector) -> Vec<Shape> {
    let colour = gift_colour(gift);
    let mut pen = Pen::new(position, DOWN);
    pen.disc(0., 0., 9., colour);
    pen.disc(0., 0., 7.5, INK);
    match gift {
        Gift::Gun => {
            let bullet = [(2.4, -5.5), (4., -2.), (4., 4.5), (0.8, 4.5), (0.8, -2.)];
            pen.mirrored_polygons(&bullet, 1., colour);
        }
        Gift::Shield => {
            let shield = [(0., -5.), (4.4, -3.5), (4., 2.), (0., 5.6), (-4., 2.), (-4.4, -3.5)];
            pen.polygon(&shield, colour);
        }
        Gift::Life => {
            // The heart's lobes, and then its point.
            pen.eyes(2.2, -1.6, 2.7, colour);
            pen.polygon(&[(-4.6, -0.3), (4.6, -0.3), (0., 5.)], colour);
        }
    }
    pen.shapes
}
