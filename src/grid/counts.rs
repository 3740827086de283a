//! A number on each cell.

use super::{Area, Cell, Size};

/// A count for each cell of a grid, such as how often it was visited. Zero means nothing to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counts {
    size: Size,
    /// The counts in reading order.
    counts: Vec<u32>,
}

impl Counts {
    /// Returns a count of zero for every cell.
    pub fn zero(size: Size) -> Self {
        Self { size, counts: vec![0; size.cell_count()] }
    }

    /// Returns how many of the areas cover each cell. The areas must lie inside.
    ///
    /// Only the corners of each area are marked, and running sums across and down then fill it in,
    /// so a large area costs no more than a small one.
    pub fn from_areas(size: Size, areas: impl IntoIterator<Item = Area>) -> Self {
        let mut sums = Self::zero(size);
        for Area { min, max } in areas {
            sums.add_wrapping(min, 1);
            sums.add_wrapping(Cell::new(max.x + 1, min.y), -1);
            sums.add_wrapping(Cell::new(min.x, max.y + 1), -1);
            sums.add_wrapping(Cell::new(max.x + 1, max.y + 1), 1);
        }
        for step in [Cell::new(1, 0), Cell::new(0, 1)] {
            for cell in size.area().cells() {
                sums.set(cell, sums.get(cell).wrapping_add(sums.get(cell - step)));
            }
        }
        sums
    }

    /// Changes a count, which may pass below zero until the running sums bring it back.
    fn add_wrapping(&mut self, cell: Cell, change: i32) {
        self.set(cell, self.get(cell).wrapping_add_signed(change));
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns a cell's count, which is zero outside the grid.
    pub fn get(&self, cell: Cell) -> u32 {
        if self.size.contains(cell) { self.counts[self.size.index(cell)] } else { 0 }
    }

    /// Sets a cell's count. A cell outside the grid is ignored.
    pub fn set(&mut self, cell: Cell, count: u32) {
        if self.size.contains(cell) {
            self.counts[self.size.index(cell)] = count;
        }
    }

    /// Returns the cells whose count is not zero, each with its count, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.size.area().cells().zip(self.counts.iter().copied()).filter(|&(_, count)| count > 0)
    }
}
