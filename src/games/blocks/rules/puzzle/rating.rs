//! How good a landing is, by the features that Pierre Dellacherie chose.
//!
//! A *landing* is a piece where it comes to rest. The *well* is the pit that pieces fall into, and
//! each of its rows is a `u16` with a bit for each column. The *stack* is its filled cells.

use crate::games::blocks::rules::{
    piece::Piece,
    well::{CELLS_PER_PIECE, FULL_ROW, WIDTH, Well},
};

/// The penalty for a *hole*, which is a free cell under a filled one. Every other feature has a
/// weight of 1.
const HOLE_WEIGHT: i32 = 4;

/// Returns a rating of the well once a piece has landed in it. Higher is better.
pub(super) fn rate(piece: Piece, well: &Well) -> i32 {
    let cells = piece.cells();
    let mut filled = *well;
    for cell in cells {
        filled.fill(cell);
    }
    let lines = filled.used_rows().iter().filter(|&&row| row == FULL_ROW).count();
    let cleared_cells =
        cells.iter().filter(|cell| filled.rows[cell.y as usize] == FULL_ROW).count();
    // A piece is rewarded for clearing rows, and the more so the less of it is left behind.
    let erosion = (lines * cleared_cells) as i32;

    let Roughness { transitions, holes, shaft_depths } = Roughness::of(&filled);
    let shape = erosion - transitions - HOLE_WEIGHT * holes - shaft_depths;
    // The landing's height is the mean over the piece's cells. To avoid dividing, this uses their
    // sum and multiplies the other features by the number of cells.
    let total_height: i32 = cells.iter().map(|cell| cell.y).sum();
    CELLS_PER_PIECE as i32 * shape - total_height
}

/// The faults of a stack, once its full rows have gone.
#[derive(Default)]
struct Roughness {
    /// The number of places where a filled cell, a wall or the floor meets a free cell.
    transitions: i32,
    /// The number of free cells that have a filled one somewhere above them.
    holes: i32,
    /// The sum, over each free cell with a filled cell or a wall on both sides, of its depth in
    /// that shaft, counted from 1.
    shaft_depths: i32,
}

impl Roughness {
    fn of(well: &Well) -> Self {
        let mut roughness = Self::default();
        let mut row_above = 0;
        let mut covered_columns = 0;
        let mut depths = [0; WIDTH as usize];
        for &row in well.used_rows().iter().rev().filter(|&&row| row != FULL_ROW) {
            // Bit `x` of this is the left neighbour of column `x`, and bit `x + 2` the right.
            let walled = (row << 1) | 1 | (1 << (WIDTH + 1));
            let along_row = (walled ^ (walled >> 1)) & ((FULL_ROW << 1) | 1);
            // An empty row meets both walls too, so two transitions are not counted.
            roughness.transitions += count(along_row) - 2 + count(row ^ row_above);
            roughness.holes += count(covered_columns & !row);

            let shaft_columns = !row & walled & (walled >> 2);
            for (x, depth) in depths.iter_mut().enumerate() {
                *depth = if shaft_columns & (1 << x) == 0 { 0 } else { *depth + 1 };
                roughness.shaft_depths += *depth;
            }
            row_above = row;
            covered_columns |= row;
        }
        roughness.transitions += count(row_above ^ FULL_ROW);
        roughness
    }
}

/// Returns the number of bits that are set.
fn count(bits: u16) -> i32 {
    bits.count_ones() as i32
}
