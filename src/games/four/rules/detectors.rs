//! Two independent ways to find a line, which must always agree.

use super::{Board, Slot};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detector {
    /// Arithmetic on the cells' numbers.
    #[default]
    Modular,
    /// A walk along every row, column and diagonal.
    Matrix,
}

impl Detector {
    /// Every cell that is in a line, in reading order.
    pub fn winning_cells(self, board: &Board, line: usize) -> Vec<Cell> {
        let mut cells =
            if self == Self::Modular { by_numbers(board, line) } else { by_scanning(board, line) };
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        cells
    }
}

/// Cells are numbered in reading order, so a line's numbers are evenly spaced. A number's
/// remainder by the width is its column, which tells whether the line would run off a side.
fn by_numbers(board: &Board, line: usize) -> Vec<Cell> {
    let (slots, width) = (board.slots(), board.size().width as usize);
    let mut found = Vec::new();
    for first in (0..slots.len()).filter(|&number| matches!(slots[number], Slot::Disc(_))) {
        let (fits_right, fits_left) = (first % width + line <= width, first % width + 1 >= line);
        for (gap, fits) in
            [(1, fits_right), (width, true), (width + 1, fits_right), (width - 1, fits_left)]
        {
            let numbers = (0..line).map(|nth| first + nth * gap);
            if fits && numbers.clone().all(|number| slots.get(number) == Some(&slots[first])) {
                found.extend(
                    numbers
                        .map(|number| Cell::new((number % width) as i32, (number / width) as i32)),
                );
            }
        }
    }
    found
}

fn by_scanning(board: &Board, line: usize) -> Vec<Cell> {
    let (size, mut found) = (board.size(), Vec::new());
    for step in [Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1), Cell::new(-1, 1)] {
        for edge in size.area().cells().filter(|&cell| !size.contains(cell - step)) {
            let walk = std::iter::successors(Some(edge), |&cell| Some(cell + step));
            let cells: Vec<Cell> = walk.take_while(|&cell| size.contains(cell)).collect();
            let runs = cells.chunk_by(|&a, &b| board.get(a) == board.get(b));
            found.extend(
                runs.filter(|run| run.len() >= line && matches!(board.get(run[0]), Slot::Disc(_)))
                    .flatten(),
            );
        }
    }
    found
}
