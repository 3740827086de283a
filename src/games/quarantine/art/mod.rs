//! The game's people and things as shapes, for both exported pictures and the window.
//!
//! A figure is drawn with a pen that has 20 units to a cell, from the figure's middle.

mod door;
mod infected;
mod people;
mod roof;
mod scene;
mod source;
mod supplies;
#[cfg(test)]
mod tests;

pub(crate) use infected::{INFECTED_SKIN, draw_eyes};
pub(crate) use roof::{draw_city, draw_roof_cell};
pub(crate) use scene::{draw_thing, scene};

use crate::{
    engine::{Rng, vector},
    grid::Cell,
    picture::{Colour, Pen},
};

/// The colour of door handles, keys and cartridges.
const BRASS: Colour = [0xFF, 0xD4, 0x4A];
/// The green of exit signs and first-aid kits.
const SAFETY_GREEN: Colour = [0x2E, 0x9E, 0x5B];

/// Returns a number below `bound` that looks random, and is always the same for a cell.
pub(crate) fn scatter(cell: Cell, bound: usize) -> usize {
    Rng::stream(cell.x as u64, cell.y as u64).below(bound)
}

/// Draws a straight line of some width between two points, in the pen's units.
fn draw_rod(pen: &mut Pen, from: (f32, f32), to: (f32, f32), width: f32, colour: Colour) {
    let [from, to] = [from, to].map(|(x, y)| vector(x, y));
    let side = (to - from).perpendicular().with_length(width / 2.0);
    let corners = [from + side, to + side, to - side, from - side];
    pen.polygon(&corners.map(|corner| (corner.x, corner.y)), colour);
}
