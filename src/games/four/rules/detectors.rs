//! Two independent ways to find a winning line of discs, which must always agree.

use std::iter::successors;

use super::Board;
use crate::grid::Cell;

/// A method of finding the lines on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detector {
    /// Arithmetic on the cells' numbers.
    #[default]
    Modular,
    /// A walk along every row, column and diagonal.
    Matrix,
}

impl Detector {
    /// Returns every cell that is in a line of at least `length` discs of one player, in reading
    /// order.
    pub fn winning_cells(self, board: &Board, length: usize) -> Vec<Cell> {
        let mut cells = match self {
            Self::Modular => find_by_arithmetic(board, length),
            Self::Matrix => find_by_walking(board, length),
        };
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        cells
    }
}

/// Finds the cells of each line from their numbers.
///
/// Cells are numbered in reading order, so a line's numbers are evenly spaced. A number's
/// remainder by the width is its column, which tells whether the line would run off a side.
fn find_by_arithmetic(board: &Board, length: usize) -> Vec<Cell> {
    let slots = board.slots();
    let width = board.size().width as usize;
    let cell_of = |number: usize| Cell::new((number % width) as i32, (number / width) as i32);
    let mut found = Vec::new();
    for (start, slot) in slots.iter().enumerate().filter(|(_, slot)| slot.is_disc()) {
        let column = start % width;
        let fits_right = column + length <= width;
        let fits_left = column + 1 >= length;
        // Right, down, down right and down left: each one's spacing, and whether it fits across.
        let directions =
            [(1, fits_right), (width, true), (width + 1, fits_right), (width - 1, fits_left)];
        for (spacing, fits) in directions {
            let numbers = (0..length).map(|nth| start + nth * spacing);
            if fits && numbers.clone().all(|number| slots.get(number) == Some(slot)) {
                found.extend(numbers.map(cell_of));
            }
        }
    }
    found
}

/// Finds the cells of each line by crossing the board from edge to edge in all four directions.
fn find_by_walking(board: &Board, length: usize) -> Vec<Cell> {
    let size = board.size();
    let mut found = Vec::new();
    for step in [Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1), Cell::new(-1, 1)] {
        for edge in size.area().cells().filter(|&cell| !size.contains(cell - step)) {
            let walk: Vec<Cell> = successors(Some(edge), |&cell| Some(cell + step))
                .take_while(|&cell| size.contains(cell))
                .collect();
            for run in walk.chunk_by(|&a, &b| board.get(a) == board.get(b)) {
                if run.len() >= length && board.get(run[0]).is_disc() {
                    found.extend(run);
                }
            }
        }
    }
    found
}
