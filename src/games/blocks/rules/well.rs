//! The well as a grid of filled and free cells, small enough for a search to copy and hash.
//!
//! The *well* is the pit that pieces fall into.

use crate::grid::Cell;

/// The number of columns in the well.
pub(crate) const WIDTH: i32 = 10;
/// The number of rows on show. As many again lie out of sight above them.
pub(crate) const VISIBLE_ROWS: i32 = 20;
/// The number of rows, with those out of sight.
pub(super) const HEIGHT: usize = 2 * VISIBLE_ROWS as usize;
/// The bits of a row in which every cell is filled.
pub(super) const FULL_ROW: u16 = (1 << WIDTH) - 1;
/// The number of cells in a piece.
pub(super) const CELLS_PER_PIECE: usize = 4;

/// A cell of the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the bottom.
    pub y: i32,
}

impl Position {
    /// Converts a cell of the picture to a position. The picture's rows count down from the top
    /// visible row, and a position's count up from the bottom.
    pub fn from_cell(cell: Cell) -> Self {
        Self { x: cell.x, y: VISIBLE_ROWS - 1 - cell.y }
    }

    /// Converts the position to a cell of the picture. The row is negative above the visible ones.
    pub fn to_cell(self) -> Cell {
        Cell::new(self.x, VISIBLE_ROWS - 1 - self.y)
    }

    /// Returns whether it lies between the walls, above the floor and below the top.
    pub(super) fn is_inside(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT as i32).contains(&self.y)
    }
}

/// The set of cells that are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Well {
    /// The rows from the bottom. Bit `x` of a row is set if the cell in column `x` is filled.
    pub rows: [u16; HEIGHT],
}

impl Well {
    /// The well with nothing in it.
    pub const EMPTY: Self = Self { rows: [0; HEIGHT] };

    /// Returns whether a piece may cover the cell. The walls and the floor are not free.
    pub fn is_free(&self, cell: Position) -> bool {
        cell.is_inside() && self.rows[cell.y as usize] & (1 << cell.x) == 0
    }

    /// Fills a cell, which must be inside the well.
    pub fn fill(&mut self, Position { x, y }: Position) {
        self.rows[y as usize] |= 1 << x;
    }

    /// Frees a cell, which must be inside the well.
    pub fn free(&mut self, Position { x, y }: Position) {
        self.rows[y as usize] &= !(1 << x);
    }

    /// Returns the rows from the bottom up to the highest filled cell.
    pub fn used_rows(&self) -> &[u16] {
        let height = self.rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1);
        &self.rows[..height]
    }

    /// Returns the number of filled cells.
    pub fn filled_cells(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// Returns the number of free cells that have a filled one somewhere above them.
    pub fn holes(&self) -> u32 {
        let mut covered = 0;
        let mut holes = 0;
        for &row in self.used_rows().iter().rev() {
            holes += (covered & !row).count_ones();
            covered |= row;
        }
        holes
    }

    /// Returns whether `pieces` pieces have enough cells to complete `rows` rows, taking the
    /// fullest rows first. It only counts cells, and ignores shapes.
    pub fn can_fill_rows(&self, rows: usize, pieces: usize) -> bool {
        let width = WIDTH as usize;
        let mut gaps: Vec<usize> =
            self.used_rows().iter().map(|row| width - row.count_ones() as usize).collect();
        gaps.sort_unstable();
        let new_rows = rows.saturating_sub(gaps.len());
        let cells_needed = gaps.iter().take(rows).sum::<usize>() + new_rows * width;
        cells_needed <= pieces.saturating_mul(CELLS_PER_PIECE)
    }

    /// Returns whether counting cells allows the well to be emptied with at most `pieces` pieces.
    /// The filled cells and the pieces' must make whole rows, and at least as many as are in use.
    pub fn can_be_emptied(&self, pieces: usize) -> bool {
        /// A limit for an endless supply of pieces. This many fill the well twice over.
        const MOST_PIECES_TRIED: usize = 200;

        let width = WIDTH as usize;
        let filled = self.filled_cells() as usize;
        let rows_to_clear = self.rows.iter().filter(|&&row| row != 0).count();
        (1..=pieces.min(MOST_PIECES_TRIED))
            .map(|used| filled + CELLS_PER_PIECE * used)
            .any(|total| total.is_multiple_of(width) && total / width >= rows_to_clear)
    }
}
