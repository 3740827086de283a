//! How far each cell is from a wall or a door. In open ground, walking and seeing need no tests
//! against the cells on the way, and give the same bits without them.

use crate::{
    engine::Vector,
    grid::{Cell, Mask, Size},
};

/// How much shorter than the clear ground a line must be, in cells, to allow for rounding.
const ROUNDING_MARGIN: f32 = 0.01;

/// The room round each cell of a floor.
#[derive(Debug, Default)]
pub(super) struct Clearance {
    size: Size,
    /// For each cell in reading order, the Chebyshev distance to the nearest that is not open.
    distances: Vec<u8>,
}

impl Clearance {
    /// Measures the room in `open`, whose cells must stay open for as long as this is used.
    pub fn new(open: &Mask) -> Self {
        let size = open.size();
        let mut clearance = Self { size, distances: vec![0; size.cell_count()] };
        let cells: Vec<Cell> = open.cells().collect();
        for &cell in &cells {
            clearance.distances[size.index(cell)] = clearance.distance_through(cell, -1);
        }
        for &cell in cells.iter().rev() {
            let distance = clearance.distance_through(cell, 1).min(clearance.distance(cell));
            clearance.distances[size.index(cell)] = distance;
        }
        clearance
    }

    /// Returns a cell's distance by way of the four neighbours that come before it in reading
    /// order, if `sign` is -1, or after it, if that is 1.
    fn distance_through(&self, cell: Cell, sign: i32) -> u8 {
        let at = |x: i32, y: i32| self.distance(Cell::new(cell.x + x, cell.y + y));
        at(sign, 0).min(at(-1, sign)).min(at(0, sign)).min(at(1, sign)).saturating_add(1)
    }

    /// Returns the distance of a cell, which is 0 if it is not open.
    #[inline]
    fn distance(&self, cell: Cell) -> u8 {
        if self.size.contains(cell) { self.distances[self.size.index(cell)] } else { 0 }
    }

    /// Returns the number of whole rings of open cells round a cell.
    #[inline]
    fn rings(&self, cell: Cell) -> u8 {
        self.distance(cell).saturating_sub(1)
    }

    /// Returns whether a walker in a cell is sure to meet nothing within 0.6 cells.
    #[inline]
    pub fn is_roomy(&self, cell: Cell) -> bool {
        self.rings(cell) > 0
    }

    /// Returns whether the line between two points is sure to lie over open cells.
    pub fn is_in_plain_view(&self, from: Vector, to: Vector) -> bool {
        let clear_length = |end: Vector| f32::from(self.rings(Cell::containing(end)));
        let clear = clear_length(from) + clear_length(to) - ROUNDING_MARGIN;
        clear > 0.0 && to.is_within(clear, from)
    }
}
