//! Cells, the four directions, and poses, which combine the two.

use std::{fmt, ops};

use crate::engine::{Checksum, Digest, Vector, vector};

/// A cell of a room, from `(0, 0)` at the top left, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the cell that contains a point, which is measured in cells.
    #[inline]
    pub(crate) fn containing(point: Vector) -> Self {
        Self::new(round_down(point.x), round_down(point.y))
    }

    /// Returns the point at the centre of this cell, measured in cells.
    pub(crate) fn centre(self) -> Vector {
        vector(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }

    /// Returns the cell that lies a number of cells away in a direction.
    #[inline]
    pub(crate) fn towards(self, direction: Direction, cells: i32) -> Self {
        let step = direction.offset();
        self + Self::new(step.x * cells, step.y * cells)
    }

    /// Returns the neighbouring cell in a direction.
    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        self.towards(direction, 1)
    }

    /// Returns the four cells that share a side with this one, clockwise from the one above.
    #[inline]
    pub(crate) fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// Returns the number of steps to another cell if there were no walls.
    pub(crate) fn manhattan_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

/// Returns `value.floor() as i32`. On x86-64 `floor` is a call to a library, which is too slow for
/// something that every walker does many times in each step.
#[inline]
fn round_down(value: f32) -> i32 {
    let towards_zero = value as i32;
    towards_zero.saturating_sub(i32::from(towards_zero as f32 > value))
}

// Files may put an actor at any coordinates, so arithmetic on cells saturates.
impl ops::Add for Cell {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl ops::Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A way to face or move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// The directions, clockwise from up. `direction as usize` is an index into it.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns what one step in this direction adds to a cell.
    #[inline]
    pub(crate) const fn offset(self) -> Cell {
        match self {
            Self::Up => Cell::new(0, -1),
            Self::Right => Cell::new(1, 0),
            Self::Down => Cell::new(0, 1),
            Self::Left => Cell::new(-1, 0),
        }
    }

    /// Returns the direction after a quarter turn to the right.
    pub(crate) fn clockwise(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }

    /// Returns the direction nearest to an offset, or `None` for zero. A diagonal counts as
    /// sideways.
    pub(crate) fn from_offset(offset: Cell) -> Option<Self> {
        if offset == Cell::default() {
            None
        } else if offset.x.unsigned_abs() >= offset.y.unsigned_abs() {
            Some(if offset.x > 0 { Self::Right } else { Self::Left })
        } else {
            Some(if offset.y > 0 { Self::Down } else { Self::Up })
        }
    }

    /// Returns the lower-case word for this direction, as files and messages spell it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }
}

/// Where an actor stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The cell it stands on.
    pub at: Cell,
    /// The direction in which it looks.
    pub facing: Direction,
}

impl Pose {
    pub(crate) const fn new(x: i32, y: i32, facing: Direction) -> Self {
        Self { at: Cell::new(x, y), facing }
    }
}

impl Digest for Pose {
    fn digest(&self, sum: &mut Checksum) {
        sum.add(self.at.x as u64);
        sum.add(self.at.y as u64);
        sum.add(self.facing as u64);
    }
}
