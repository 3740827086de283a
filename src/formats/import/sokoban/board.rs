//! A Sokoban *board*, the drawing of one level, as a grid, and the part of it inside the walls.
//!
//! The *pusher* is Sokoban's player. *Bare floor* is a cell with nothing drawn on it.

use super::{
    collection::Drawing,
    rows::{self, FLOOR, PUSHERS, WALL},
};
use crate::{
    formats::{
        FormatError,
        import::legend::{MAX_ACTORS, room_size},
    },
    grid::{Cell, Mask, Regions, Size},
};

/// A board, cropped to what is drawn in it.
pub(super) struct Board {
    pub size: Size,
    /// The symbols of each row, without the bare floor at its right end.
    rows: Vec<Vec<u8>>,
}

/// The cells of a board that become the room's floor.
pub(super) struct Interior {
    pub cells: Mask,
    /// Whether the walls go all the way round them.
    pub is_enclosed: bool,
    /// The number of other cells within the walls, which the pusher can never reach.
    pub sealed_cells: usize,
}

impl Board {
    /// Reads a board, or refuses one that is damaged or too large for a room.
    pub fn new(drawing: &Drawing<'_>) -> Result<Self, FormatError> {
        let mut rows = rows::expand(drawing.lines())?;
        for row in &mut rows {
            row.truncate(row.trim_ascii_end().len());
        }
        let indent = rows.iter().filter_map(|row| first_drawn(row)).min().unwrap_or(0);
        for row in &mut rows {
            row.drain(..indent.min(row.len()));
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Ok(Self { size: room_size(width, rows.len())?, rows })
    }

    /// Returns the symbol on a cell of the board. Beyond the end of a row it is bare floor.
    pub fn symbol(&self, cell: Cell) -> u8 {
        self.rows[cell.y as usize].get(cell.x as usize).copied().unwrap_or(FLOOR)
    }

    /// Returns the number of cells that hold one of some symbols.
    pub fn count(&self, symbols: &[u8]) -> usize {
        self.rows.iter().flatten().filter(|symbol| symbols.contains(symbol)).count()
    }

    /// Returns the cells that a pusher can reach, or with no pusher all those within the walls.
    /// If the walls leave a way out, it returns what lies between the two ends of each row.
    pub fn interior(&self) -> Interior {
        let open = Mask::from_fn(self.size, |cell| self.symbol(cell) != WALL);
        let enclosed = open.without(&reachable_from_outside(&open));
        let cells = self.size.area().cells();
        let pushers: Vec<Cell> =
            cells.filter(|&cell| PUSHERS.contains(&self.symbol(cell))).take(MAX_ACTORS).collect();
        if enclosed.is_empty() || pushers.iter().any(|&pusher| !enclosed.contains(pusher)) {
            let cells = open.intersection(&self.between_ends_of_rows());
            return Interior { cells, is_enclosed: false, sealed_cells: 0 };
        }
        let regions = Regions::new(&enclosed);
        let reached = pushers.iter().map(|&pusher| regions.containing(pusher));
        let cells =
            reached.reduce(|all, more| all.union(&more)).unwrap_or_else(|| enclosed.clone());
        Interior { sealed_cells: enclosed.count() - cells.count(), cells, is_enclosed: true }
    }

    /// Returns the cells from the first thing that is drawn in each row to the last.
    fn between_ends_of_rows(&self) -> Mask {
        let spans: Vec<_> =
            self.rows.iter().map(|row| first_drawn(row).unwrap_or(0)..row.len()).collect();
        Mask::from_fn(self.size, |cell| spans[cell.y as usize].contains(&(cell.x as usize)))
    }
}

/// Returns the index of the first symbol of a row that is not bare floor.
fn first_drawn(row: &[u8]) -> Option<usize> {
    row.iter().position(|&symbol| symbol != FLOOR)
}

/// Returns the cells of a mask that are connected to its edge.
fn reachable_from_outside(open: &Mask) -> Mask {
    let size = open.size();
    let framed_size = Size::new(size.width + 2, size.height + 2);
    let framed = open.inverted().placed(Cell::new(1, 1), framed_size).inverted();
    Regions::new(&framed).containing(Cell::new(0, 0)).placed(Cell::new(-1, -1), size)
}
