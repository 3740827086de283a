//! The eight ways to flip and rotate a grid.

use super::{Area, Cell, Direction, Size};

/// A flip or rotation of a grid, stored as an optional swap of the axes followed by optional flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    /// Whether x and y are exchanged, before any flip.
    swap: bool,
    /// Whether left and right are then exchanged.
    flip_x: bool,
    /// Whether top and bottom are then exchanged.
    flip_y: bool,
}

impl Orientation {
    /// The orientation that changes nothing.
    pub const IDENTITY: Self = Self { swap: false, flip_x: false, flip_y: false };
    /// The flip that exchanges left and right.
    pub const FLIP_X: Self = Self { flip_x: true, ..Self::IDENTITY };
    /// The flip that exchanges top and bottom.
    pub const FLIP_Y: Self = Self { flip_y: true, ..Self::IDENTITY };
    /// The rotation by 180°.
    pub const HALF_TURN: Self = Self { swap: false, flip_x: true, flip_y: true };
    /// The quarter turn to the right.
    pub const CLOCKWISE: Self = Self { swap: true, ..Self::FLIP_X };
    /// The quarter turn to the left.
    pub const ANTICLOCKWISE: Self = Self { swap: true, ..Self::FLIP_Y };

    /// Returns the orientation that has the effect of this one followed by `next`.
    pub fn then(self, next: Self) -> Self {
        // A later swap of the axes moves each earlier flip to the other axis.
        let flip_x = if next.swap { self.flip_y } else { self.flip_x };
        let flip_y = if next.swap { self.flip_x } else { self.flip_y };
        Self {
            swap: self.swap != next.swap,
            flip_x: flip_x != next.flip_x,
            flip_y: flip_y != next.flip_y,
        }
    }

    /// Returns the size that a grid ends up with.
    pub fn map_size(self, size: Size) -> Size {
        if self.swap { Size::new(size.height, size.width) } else { size }
    }

    /// Returns where a cell ends up. `size` is the size of its grid beforehand.
    pub fn map_cell(self, cell: Cell, size: Size) -> Cell {
        let cell = if self.swap { Cell::new(cell.y, cell.x) } else { cell };
        let mirrored = self.map_size(size).area().max - cell;
        Cell::new(
            if self.flip_x { mirrored.x } else { cell.x },
            if self.flip_y { mirrored.y } else { cell.y },
        )
    }

    /// Returns where an area ends up. `size` is the size of its grid beforehand.
    pub fn map_area(self, area: Area, size: Size) -> Area {
        Area::spanning(self.map_cell(area.min, size), self.map_cell(area.max, size))
    }

    /// Returns the way that something ends up facing.
    pub fn map_direction(self, direction: Direction) -> Direction {
        // A grid of one cell turns about that cell.
        Direction::from_offset(self.map_cell(direction.offset(), Size::new(1, 1)))
            .unwrap_or(direction)
    }
}
