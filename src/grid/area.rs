//! Sizes and rectangles of cells.

use std::fmt;

use super::Cell;

/// The width and height of a grid, in cells. Neither is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Returns the number of cells in a grid of this size.
    pub fn cell_count(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Returns whether a cell lies inside a grid of this size.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        // A negative coordinate wraps round to a large one, so one comparison checks both ends.
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    /// Returns a cell's position in reading order, from 0. The cell must lie inside.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// Returns the area that covers a whole grid of this size.
    pub fn area(self) -> Area {
        Area::from_min_size(Cell::default(), self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}

/// A rectangle of cells from `min` at the top left to `max` at the bottom right, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    /// Returns the area that has these two cells at opposite corners, in either order.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            min: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            max: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// Returns the area of one cell.
    pub fn from_cell(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    /// Returns the area of this size whose top left cell is `min`.
    pub fn from_min_size(min: Cell, size: Size) -> Self {
        Self { min, max: min + Cell::new(size.width - 1, size.height - 1) }
    }

    /// Returns the columns `left..=right` of row `y`.
    pub fn row(y: i32, left: i32, right: i32) -> Self {
        Self { min: Cell::new(left, y), max: Cell::new(right, y) }
    }

    /// Returns the area from `min` to `max`, or `None` if it would hold no cell.
    fn non_empty(min: Cell, max: Cell) -> Option<Self> {
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    pub fn size(self) -> Size {
        Size::new(self.max.x - self.min.x + 1, self.max.y - self.min.y + 1)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        // Here and in `overlaps`, `&` in place of `&&` keeps branches out of hot loops.
        (self.min.x <= cell.x)
            & (cell.x <= self.max.x)
            & (self.min.y <= cell.y)
            & (cell.y <= self.max.y)
    }

    /// Returns whether the two areas have a cell in common.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Returns the cell of this area that is nearest to `cell`.
    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.min.x, self.max.x), cell.y.clamp(self.min.y, self.max.y))
    }

    /// Returns the cells that are in both areas, or `None` if there are none.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Cell::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        Self::non_empty(min, max)
    }

    /// Returns the smallest area that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Self::spanning(self.min, other.min).min,
            max: Self::spanning(self.max, other.max).max,
        }
    }

    /// Returns this area moved by an offset.
    pub fn shifted(self, by: Cell) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Returns this area with a margin added on every side.
    ///
    /// A negative margin shrinks it, and gives `None` if nothing is left.
    pub fn grown(self, margin: i32) -> Option<Self> {
        let margin = Cell::new(margin, margin);
        Self::non_empty(self.min - margin, self.max + margin)
    }

    /// Returns the cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }
}
