//! Gestures, which are what the tools see of the pointer and the keys.
//!
//! The *cell cursor* is a highlighted cell that the keys move and press with, in place of the
//! pointer.

use egui::{Modifiers, Pos2};

use crate::grid::Cell;

/// A place on the canvas, which may be outside the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    /// The cell that the place lies in.
    pub cell: Cell,
    /// The place itself, measured in cells from the room's top left corner.
    pub exact: Pos2,
}

impl From<Cell> for Spot {
    /// Returns the centre of a cell.
    fn from(cell: Cell) -> Self {
        Self { cell, exact: Pos2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5) }
    }
}

/// One stage of a gesture: a press, any number of drags, and then a release or a cancel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A button went down. `secondary` is true for the right button, and false for the left.
    Press { spot: Spot, secondary: bool, modifiers: Modifiers },
    /// The pointer or the cell cursor moved while the button was down.
    Drag(Spot),
    /// The button came up, and what the gesture did is to be kept.
    Release(Modifiers),
    /// The gesture was broken off, and what it did is to be undone.
    Cancel,
}

impl Gesture {
    /// The release that finishes a gesture where it is, with no modifier held.
    pub const FINISH: Self = Self::Release(Modifiers::NONE);
}
