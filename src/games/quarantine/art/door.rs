//! The drawing of a door.

use super::BRASS;
use crate::{
    engine::vector,
    grid::{Cell, Direction, Room},
    picture::{
        Pen, Shape,
        people::{DOWN, WOOD},
        shaded,
    },
};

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
        pen.rectangle(-10., -10., 20., 20., shaded(WOOD, 45));
        pen.rectangle(-8.4, -8.4, 16.8 * strength, 16.8, WOOD);
        pen.rectangle(-4.6, -6., 6.6, 5.4, shaded(WOOD, 30)); // Window
        pen.disc(5.4, 2., 1.5, BRASS);
    }
    pen.shapes
}
