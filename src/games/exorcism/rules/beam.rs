//! Beams: the cells that a shot covers.

use crate::grid::{Area, Cell, Direction, Pose, Room, Size};

/// The path of a shot, from the shooter to the first cell that is not free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beam {
    /// The shooter's pose. The beam does not cover the shooter's own cell.
    pub from: Pose,
    /// The number of free cells ahead of the shooter.
    pub length: i32,
}

impl Beam {
    /// Returns the beam of a shot from a pose, by looking along it. [`Sightlines`] is faster.
    pub fn cast(room: &Room, from: Pose) -> Self {
        Self { from, length: room.free_cells_ahead(from.at, from.facing) }
    }

    /// Returns the last cell that the beam covers, or the shooter's if it covers none.
    pub fn end(self) -> Cell {
        self.from.at.towards(self.from.facing, self.length)
    }

    /// Returns the cells that the beam covers, or `None` if it is fired into a wall.
    #[inline]
    pub fn area(self) -> Option<Area> {
        (self.length > 0).then(|| Area::spanning(self.from.at.step(self.from.facing), self.end()))
    }
}

/// A table of the length of a beam from every cell in every direction, so that a shot costs the
/// same in any room.
#[derive(Debug)]
pub(super) struct Sightlines {
    size: Size,
    /// For each cell in reading order, the length of a beam in each [`Direction`].
    lengths: Vec<[u16; 4]>,
}

impl Sightlines {
    pub fn new(room: &Room) -> Self {
        let size = room.size();
        let mut table = Self { size, lengths: vec![[0; 4]; size.cell_count()] };
        let rows = 0..size.height as usize;
        let columns = 0..size.width as usize;
        table.sweep(room, rows.clone(), columns.clone(), Direction::Left, Direction::Up);
        table.sweep(room, rows.rev(), columns.rev(), Direction::Right, Direction::Down);
        table
    }

    /// Fills in two of every cell's four lengths, `along_row` and `along_column`, in one pass over
    /// the room.
    ///
    /// `columns` must run against `along_row`, and `rows` against `along_column`, so that the cells
    /// of a beam are visited before the cell that it is fired from.
    fn sweep(
        &mut self,
        room: &Room,
        rows: impl Iterator<Item = usize>,
        columns: impl Iterator<Item = usize> + Clone,
        along_row: Direction,
        along_column: Direction,
    ) {
        let width = self.size.width as usize;
        // A run is the number of free cells that the sweep has passed since the last wall.
        let mut column_runs = vec![0; width];
        for y in rows {
            let floor = room.floor().row(y as i32);
            let row = &mut self.lengths[y * width..][..width];
            let mut row_run = 0;
            for x in columns.clone() {
                let views = &mut row[x];
                views[along_row as usize] = row_run;
                views[along_column as usize] = column_runs[x];
                // A wall's bit is 0, so multiplying by it ends both runs without a branch.
                let floor_bit = (floor[x / 64] >> (x % 64) & 1) as u16;
                row_run = (row_run + 1) * floor_bit;
                column_runs[x] = (column_runs[x] + 1) * floor_bit;
            }
        }
    }

    /// Returns the beam of a shot from a pose, which must be inside the room.
    #[inline]
    pub fn beam(&self, from: Pose) -> Beam {
        let views = &self.lengths[self.size.index(from.at)];
        Beam { from, length: views[from.facing as usize].into() }
    }
}
