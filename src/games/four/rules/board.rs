//! The upright grid that discs fall into.

use std::ops::RangeInclusive;

use crate::grid::{Cell, Size};

/// The contents of one cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Empty,
    /// A fixed block. A falling disc comes to rest on it.
    Blocked,
    /// A disc, with its player's number, counted from 0.
    Disc(u8),
}

impl Slot {
    pub fn is_disc(self) -> bool {
        matches!(self, Self::Disc(_))
    }
}

/// A grid of slots. Row 0 is the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    slots: Vec<Slot>,
}

impl Board {
    /// The widths and heights that a board may have. The limit of 9 keeps a column to one digit.
    pub const SIDE_LENGTHS: RangeInclusive<i32> = 3..=9;

    /// Builds a board by asking for each cell's slot, in reading order.
    pub fn from_fn(size: Size, slot_at: impl FnMut(Cell) -> Slot) -> Self {
        Self { size, slots: size.area().cells().map(slot_at).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the slots in reading order.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Returns the slot at a cell. A cell outside the board counts as blocked.
    pub fn get(&self, cell: Cell) -> Slot {
        if self.size.contains(cell) { self.slots[self.size.index(cell)] } else { Slot::Blocked }
    }

    /// Replaces the slot at a cell. A cell outside the board is ignored.
    pub fn set(&mut self, cell: Cell, slot: Slot) {
        if self.size.contains(cell) {
            self.slots[self.size.index(cell)] = slot;
        }
    }

    /// Returns each cell with its slot, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Slot)> {
        self.size.area().cells().zip(self.slots.iter().copied())
    }

    /// Returns the cells that a disc dropped in a column would pass, ending where it would rest.
    pub fn fall_path(&self, column: i32) -> impl Iterator<Item = Cell> {
        (0..).map(move |y| Cell::new(column, y)).take_while(|&cell| self.get(cell) == Slot::Empty)
    }

    /// Returns whether a disc can still come to a cell: it is empty, and so is all above it.
    pub fn is_reachable(&self, cell: Cell) -> bool {
        self.fall_path(cell.x).any(|passed| passed == cell)
    }

    /// Returns how many more discs fit.
    pub fn room_left(&self) -> usize {
        (0..self.size.width).map(|column| self.fall_path(column).count()).sum()
    }

    /// Returns a copy of another size, in which the bottom left corner stays where it is.
    pub fn resized(&self, size: Size) -> Self {
        let offset = Cell::new(0, self.size.height - size.height);
        Self::from_fn(size, |cell| {
            let source = cell + offset;
            if self.size.contains(source) { self.get(source) } else { Slot::Empty }
        })
    }
}
