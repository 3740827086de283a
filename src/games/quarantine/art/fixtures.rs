//! The drawings of the doors and the sources.
//!
//! A *source* is a burning light that spawns enemies until an extinguisher puts it out. A *great*
//! one is larger. `ticks` is the number of steps played.

use super::BRASS;
use crate::{
    engine::{Vector, vector},
    grid::{Cell, Direction, Room},
    picture::{
        Pen, Shape,
        people::{DOWN, GLOW, STEEL, WHITE, WOOD, upright_pen},
        shaded,
    },
};

/// How fast a flame flickers, in radians a step.
const FLICKER_PACE: f32 = 0.2;

/// Draws a source: a broken lamp in a pool of light, with three flames.
pub(super) fn draw_source(at: Vector, is_great: bool, ticks: u32) -> Vec<Shape> {
    let mut pen = upright_pen(at, if is_great { 2.4 } else { 1.1 });
    pen.disc(0., 2., 8., shaded(GLOW, 40));
    pen.polygon(&[(-8., 2.), (-1., 0.), (0., 6.), (-7., 7.)], STEEL);
    pen.polygon(&[(1., 1.), (8., 3.), (7., 7.), (1.6, 6.)], shaded(STEEL, 70));
    let height = |phase: f32| 10. + 2.5 * (ticks as f32 * FLICKER_PACE + phase).sin();
    draw_flame(&mut pen, -3.6, height(0.0));
    draw_flame(&mut pen, 3.6, height(2.0));
    draw_flame(&mut pen, 0.0, height(4.0) + 4.);
    pen.shapes
}

/// Draws a flame with a white core. `x` and `height` are in the pen's units.
fn draw_flame(pen: &mut Pen, x: f32, height: f32) {
    pen.polygon(&[(x - 3.4, 0.), (x, 3. - height), (x + 3.4, 0.), (x, 3.6)], GLOW);
    pen.polygon(&[(x - 1.4, 1.), (x, 2. - height / 2.), (x + 1.4, 1.)], WHITE);
}

/// Draws a door in line with the wall beside it. `strength` is 1 for a new door, and 0 or less for
/// a broken one.
pub(super) fn draw_door(cell: Cell, room: &Room, is_open: bool, strength: f32) -> Vec<Shape> {
    let is_across =
        !room.is_free(cell.step(Direction::Left)) || !room.is_free(cell.step(Direction::Right));
    let heading = if is_across { DOWN } else { vector(1.0, 0.0) };
    // The pen has 20 units to a cell.
    let mut pen = Pen { scale: 0.05, ..Pen::new(cell.centre(), heading) };
    if strength <= 0.0 {
        // A splinter is left on each side.
        pen.polygon(&[(-10., -3.), (-4., 0.), (-10., 3.)], WOOD);
        pen.polygon(&[(10., -3.), (6., 1.), (10., 3.)], WOOD);
    } else if is_open {
        pen.rectangle(-10., -10., 3., 18., WOOD);
    } else {
        // The light panel shortens as the door weakens.
        pen.rectangle(-10., -4., 20., 8., shaded(WOOD, 60));
        pen.rectangle(-9., -3., 18. * strength, 6., WOOD);
        pen.disc(6., 0., 1.4, BRASS);
    }
    pen.shapes
}
