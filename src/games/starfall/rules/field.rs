//! The size of the *sky*, which is the field of play, and the layout of the *formation*, which is
//! the grid in which enemies line up. A *slot* is one place in that grid.

use crate::{
    engine::{Vector, vector},
    grid::{Cell, Size},
};

/// The width and height of the sky, in the units that all its distances have. Positions are
/// measured from its top left, with `y` downwards.
pub(crate) const FIELD: Vector = vector(320.0, 360.0);
/// The number of columns and rows in the formation.
pub(crate) const SLOTS: Size = Size::new(10, 5);
/// The centre of the top left slot.
const FIRST_SLOT: Vector = vector(43.0, 44.0);
/// The distance between neighbouring slots.
pub(crate) const SLOT_SPACING: f32 = 26.0;

/// Returns the centre of a slot, without the formation's sway from side to side.
pub(crate) fn slot_centre(slot: Cell) -> Vector {
    vector(FIRST_SLOT.x + SLOT_SPACING * slot.x as f32, FIRST_SLOT.y + SLOT_SPACING * slot.y as f32)
}
