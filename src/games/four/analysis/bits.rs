//! Bitboards: sets of cells as the bits of an integer, for fast searching.
//!
//! The bits run up each column from the bottom, starting with the left column. Each column has a
//! spare bit on top, so that no line wraps round into the next.
//!
//! A *line* is a straight run of cells that wins if one player holds them all. A *block* is a fixed
//! cell that discs rest on. A `filled` parameter is the set that [`filled`] gives, and a `step` is
//! the shift that moves a cell to the next along a line.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::{
    games::four::rules::{Column, Slot, State},
    grid::Cell,
};

/// An unsigned integer used as a set of cells.
pub(super) trait Bits:
    Copy
    + Ord
    + Sync
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Into<u128>
{
    /// The empty set.
    const NONE: Self;
    /// The set of the bottom left cell alone.
    const ONE: Self;

    /// Returns the number of cells in the set.
    fn count(self) -> u32;
}

impl Bits for u64 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    fn count(self) -> u32 {
        self.count_ones()
    }
}

impl Bits for u128 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    fn count(self) -> u32 {
        self.count_ones()
    }
}

/// Returns whether a `u64` has enough bits for the board, and for the longest shift along a line.
pub(super) fn fits_in_u64(state: &State) -> bool {
    let size = state.board().size();
    let board_bits = size.width * (size.height + 1);
    let longest_shift = (state.line_length() as i32 - 1) * (size.height + 2);
    board_bits < 64 && longest_shift < 64
}

/// Returns the cells of the board that pass a test.
pub(super) fn cells_where<B: Bits>(state: &State, is_wanted: impl Fn(Cell, Slot) -> bool) -> B {
    let height = state.board().size().height;
    let mut bits = B::NONE;
    for (cell, slot) in state.board().cells() {
        if is_wanted(cell, slot) {
            let row_from_bottom = height - 1 - cell.y;
            bits = bits | (B::ONE << (cell.x * (height + 1) + row_from_bottom) as u32);
        }
    }
    bits
}

/// Returns the cells that hold a player's discs.
pub(super) fn discs<B: Bits>(state: &State, player: usize) -> B {
    cells_where(state, |_, slot| slot == Slot::Disc(player as u8))
}

/// Returns the cells that no disc can reach any more: discs, blocks, and empty cells under a block.
pub(super) fn filled<B: Bits>(state: &State) -> B {
    cells_where(state, |cell, _| !state.board().is_reachable(cell))
}

/// Returns how far a column is from the middle of the board, in half cells.
fn distance_from_middle(column: Column, width: i32) -> i32 {
    (2 * column.x() + 1 - width).abs()
}

/// Returns the columns that have room, from the middle outwards.
pub(super) fn open_columns_from_middle(state: &State) -> Vec<Column> {
    let mut columns: Vec<Column> = state.open_columns().collect();
    columns.sort_by_key(|&column| distance_from_middle(column, state.board().size().width));
    columns
}

/// A column, with some or all of its cells.
#[derive(Clone, Copy)]
pub(super) struct ColumnCells<B> {
    pub column: Column,
    pub cells: B,
}

/// The shape of a board and of its winning lines, which stay the same through a search.
pub(super) struct Geometry<B> {
    /// The number of bits from a cell to the one on its right.
    stride: u32,
    /// The number of discs in a row that wins.
    line_length: u32,
    pub bottom_row: B,
    pub all_cells: B,
    /// The columns from the middle outwards, which is the best order to try them in.
    pub columns: Vec<ColumnCells<B>>,
}

impl<B: Bits> Geometry<B> {
    pub fn of(state: &State) -> Self {
        let size = state.board().size();
        let whole_column = |x: i32| ColumnCells {
            column: Column(x as u8),
            cells: cells_where(state, |cell, _| cell.x == x),
        };
        let mut columns: Vec<ColumnCells<B>> = (0..size.width).map(whole_column).collect();
        columns.sort_by_key(|whole| distance_from_middle(whole.column, size.width));
        Self {
            stride: size.height as u32 + 1,
            line_length: state.line_length() as u32,
            bottom_row: cells_where(state, |cell, _| cell.y == size.height - 1),
            all_cells: cells_where(state, |_, _| true),
            columns,
        }
    }

    /// Returns the cell in each column where a disc would land.
    #[inline]
    pub fn landings(&self, filled: B) -> B {
        (filled + self.bottom_row) & self.all_cells
    }

    /// Returns a number that identifies a position among those of its level. `own` are the discs
    /// of the player to move.
    #[inline]
    pub fn key(&self, own: B, filled: B) -> B {
        // Adding the bottom row to `filled` leaves one bit above each column's pile, and `own`
        // tells apart the discs under it.
        own + filled + self.bottom_row
    }

    /// Returns the shifts that move a cell one step along a column, a row and each diagonal.
    #[inline]
    fn steps(&self) -> [u32; 4] {
        [1, self.stride, self.stride - 1, self.stride + 1]
    }

    /// Returns the empty cells that would complete a line of these discs.
    #[inline]
    pub fn threats(&self, discs: B, filled: B) -> B {
        let mut found = B::NONE;
        for step in self.steps() {
            let completions = if self.line_length == 4 {
                completions_of_four(discs, step)
            } else {
                completions_of_any(discs, step, self.line_length)
            };
            found = found | completions;
        }
        found & self.all_cells & !filled
    }

    /// Returns the first cell of each line that lies wholly within `cells`, in the direction of
    /// `step`.
    #[inline]
    fn line_starts(&self, cells: B, step: u32) -> B {
        (1..self.line_length).fold(cells, |starts, nth| starts & (cells >> (nth * step)))
    }

    /// Returns whether a whole line lies within `cells`.
    #[inline]
    pub fn has_line(&self, cells: B) -> bool {
        self.steps().into_iter().any(|step| self.line_starts(cells, step) != B::NONE)
    }

    /// Returns every line on the board, each as the set of its cells.
    pub fn lines(&self) -> Vec<B> {
        let board_bits = self.stride * self.columns.len() as u32;
        let mut lines = Vec::new();
        for step in self.steps() {
            let starts = self.line_starts(self.all_cells, step);
            let line_from = |start: B| {
                (1..self.line_length).fold(start, |line, nth| line | (start << (nth * step)))
            };
            let cells = (0..board_bits).map(|bit| B::ONE << bit);
            lines.extend(cells.filter(|&cell| starts & cell != B::NONE).map(line_from));
        }
        lines
    }

    /// Returns the bits with the columns in reverse order, each with its spare bit.
    pub fn mirrored(&self, bits: B) -> B {
        let last = self.columns.len() as u32 - 1;
        let first_column = (B::ONE << self.stride) - B::ONE;
        (0..=last).fold(B::NONE, |mirrored, x| {
            let column = (bits >> (x * self.stride)) & first_column;
            mirrored | (column << ((last - x) * self.stride))
        })
    }
}

/// Returns the bits that would complete a line of four in one direction. It is the fast path of
/// [`completions_of_any`].
#[inline]
fn completions_of_four<B: Bits>(discs: B, step: u32) -> B {
    let one_behind = discs << step;
    let one_ahead = discs >> step;
    let two_behind = one_behind & (one_behind << step);
    let two_ahead = one_ahead & (one_ahead >> step);
    (two_behind & ((two_behind << step) | one_ahead))
        | (two_ahead & ((two_ahead >> step) | one_behind))
}

/// Returns the bits that would complete a line of `discs` in the direction of `step`. For each of
/// them, the unbroken discs behind it and ahead of it make up the rest of a line.
#[inline]
fn completions_of_any<B: Bits>(discs: B, step: u32, line_length: u32) -> B {
    let with_run = |length: u32, shift: fn(B, u32) -> B| {
        (1..=length).fold(!B::NONE, |bits, nth| bits & shift(discs, nth * step))
    };
    (0..line_length).fold(B::NONE, |found, behind| {
        let ahead = line_length - 1 - behind;
        found | (with_run(behind, B::shl) & with_run(ahead, B::shr))
    })
}
