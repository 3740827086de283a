//! A cell's surroundings, which decide how it is drawn.

use crate::grid::{Cell, Room};

/// A cell, with the room that it is in. Methods that take `x` and `y` ask about the neighbour at
/// that offset, with y growing downwards, so `(0, 0)` is the cell itself.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub room: &'a Room,
    pub cell: Cell,
}

impl Site<'_> {
    /// Returns a neighbour's site.
    pub fn beside(self, x: i32, y: i32) -> Self {
        Self { cell: self.cell + Cell::new(x, y), ..self }
    }

    pub fn is_free(self, x: i32, y: i32) -> bool {
        self.room.is_free(self.beside(x, y).cell)
    }

    /// Returns whether a neighbour is an occupied cell of the room. One outside the room is not.
    pub fn is_wall(self, x: i32, y: i32) -> bool {
        self.room.size().contains(self.beside(x, y).cell) && !self.is_free(x, y)
    }

    /// Returns whether a neighbour and the eight cells round it are all walls.
    pub fn is_deep(self, x: i32, y: i32) -> bool {
        (-1..=1).all(|down| (-1..=1).all(|across| self.is_wall(x + across, y + down)))
    }

    /// Returns whether the cell or one of the eight round it [is deep](Self::is_deep), and so lies
    /// in the middle of a thick wall.
    pub fn is_by_core(self) -> bool {
        (-1..=1).any(|y| (-1..=1).any(|x| self.is_deep(x, y)))
    }

    /// Returns whether this wall's south face is in sight, because no wall stands below it.
    pub fn has_front(self) -> bool {
        !self.is_wall(0, 1)
    }

    /// Returns whether the cell has floor on all four sides.
    pub fn is_pillar(self) -> bool {
        self.cell.neighbours().into_iter().all(|cell| self.room.is_free(cell))
    }

    /// Returns whether the cell is the top left of a 2 × 2 block of walls, none of which is deep.
    pub fn is_junction(self) -> bool {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)];
        block.into_iter().all(|(x, y)| self.is_wall(x, y) && !self.is_deep(x, y))
    }

    /// Returns a number from 0 to `period - 1` that goes up by one with each cell to the right or
    /// down, and wraps round. With a period of 2 it makes a chequerboard.
    pub fn beat(self, period: i32) -> i32 {
        (self.cell.x + self.cell.y).rem_euclid(period)
    }
}
