//! How far shots go.

use crate::grid::{Area, Cell, Direction, Pose, Room, Size};

/// A shot: `length` free cells ahead of the shooter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beam {
    pub from: Pose,
    pub length: i32,
}

impl Beam {
    pub fn cast(room: &Room, from: Pose) -> Self {
        Self { from, length: room.sight(from.at, from.facing) }
    }

    pub fn end(self) -> Cell {
        self.from.at.towards(self.from.facing, self.length)
    }

    /// The cells it covers; none if it is fired into a wall.
    #[inline]
    pub fn area(self) -> Option<Area> {
        (self.length > 0).then(|| Area::spanning(self.from.at.step(self.from.facing), self.end()))
    }
}

/// Every cell's view in every direction, so that a shot costs the same in a room of any size.
#[derive(Debug)]
pub(crate) struct Sightlines {
    size: Size,
    lengths: Vec<[u16; 4]>,
}

impl Sightlines {
    pub fn new(room: &Room) -> Self {
        let size = room.size();
        let mut lengths = vec![[0; 4]; size.cells()];
        let width = size.width as usize;
        for (backwards, [along, across]) in
            [(false, [Direction::Left, Direction::Up]), (true, [Direction::Right, Direction::Down])]
        {
            let turn =
                |index: usize, count: usize| if backwards { count - 1 - index } else { index };
            // The free cells that the sweep has just passed, in each column and in this row.
            let mut columns = vec![0; width];
            for y in (0..size.height as usize).map(|y| turn(y, size.height as usize)) {
                let (floor, cells, mut row) =
                    (room.floor().row(y as i32), &mut lengths[y * width..][..width], 0);
                for x in (0..width).map(|x| turn(x, width)) {
                    (cells[x][along as usize], cells[x][across as usize]) = (row, columns[x]);
                    let is_free = (floor[x / 64] >> (x % 64) & 1) as u16;
                    (row, columns[x]) = ((row + 1) * is_free, (columns[x] + 1) * is_free);
                }
            }
        }
        Self { size, lengths }
    }

    #[inline]
    pub fn beam(&self, from: Pose) -> Beam {
        Beam { from, length: self.lengths[self.size.index(from.at)][from.facing as usize].into() }
    }
}
