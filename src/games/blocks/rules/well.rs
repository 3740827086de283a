//! The well as a grid of filled and free cells, small enough for a search to copy and hash.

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

/// A cell as `(x, y)`: its column from the left, and its row from the bottom.
pub(crate) type Position = (i32, i32);

/// Returns whether a cell lies between the walls, above the floor and below the top.
pub(super) fn is_inside((x, y): Position) -> bool {
    (0..WIDTH).contains(&x) && (0..HEIGHT as i32).contains(&y)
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
    pub fn is_free(&self, (x, y): Position) -> bool {
        is_inside((x, y)) && self.rows[y as usize] & (1 << x) == 0
    }

    /// Fills a cell, which must be inside the well.
    pub fn fill(&mut self, (x, y): Position) {
        self.rows[y as usize] |= 1 << x;
    }

    /// Frees a cell, which must be inside the well.
    pub fn free(&mut self, (x, y): Position) {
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

    /// Returns whether the pieces have the cells to fill this many rows, taking the fullest first.
    pub fn can_fill_rows(&self, rows: usize, pieces: usize) -> bool {
        let width = WIDTH as usize;
        let mut gaps: Vec<usize> =
            self.used_rows().iter().map(|row| width - row.count_ones() as usize).collect();
        gaps.sort_unstable();
        let new_rows = rows.saturating_sub(gaps.len());
        let cells_needed = gaps.iter().take(rows).sum::<usize>() + new_rows * width;
        cells_needed <= pieces.saturating_mul(CELLS_PER_PIECE)
    }

    /// Returns whether some of the pieces and all of the filled cells add up to whole rows.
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
