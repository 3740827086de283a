//! Shortest walks between cells, by breadth-first search.

use std::collections::VecDeque;

use super::{Cell, Direction, Room, Size};

/// The distance that is stored for a cell that the search did not reach.
const UNREACHED: u32 = u32::MAX;

/// The number of steps over free cells from an origin to each cell of a room.
pub(crate) struct Distances {
    size: Size,
    /// The distances in reading order.
    steps: Vec<u32>,
}

impl Distances {
    /// Measures the distances from one cell. If that is a wall, nothing is reached.
    pub fn from_cell(room: &Room, origin: Cell) -> Self {
        Self::from_nearest(room, [origin])
    }

    /// Measures the distances from the nearest of several cells.
    pub fn from_nearest(room: &Room, origins: impl IntoIterator<Item = Cell>) -> Self {
        Self::search(room, origins, None)
    }

    /// Measures outwards from the origins, and stops early on reaching `goal` if there is one.
    fn search(room: &Room, origins: impl IntoIterator<Item = Cell>, goal: Option<Cell>) -> Self {
        let size = room.size();
        let mut steps = vec![UNREACHED; size.cell_count()];
        let mut frontier = VecDeque::new();
        for origin in origins.into_iter().filter(|&origin| room.is_free(origin)) {
            steps[size.index(origin)] = 0;
            frontier.push_back(origin);
        }
        while let Some(cell) = frontier.pop_front() {
            if Some(cell) == goal {
                break;
            }
            for next in cell.neighbours() {
                if room.is_free(next) && steps[size.index(next)] == UNREACHED {
                    steps[size.index(next)] = steps[size.index(cell)] + 1;
                    frontier.push_back(next);
                }
            }
        }
        Self { size, steps }
    }

    /// Returns the number of steps to a cell, or `None` if it cannot be reached.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        if !self.size.contains(cell) {
            return None;
        }
        let steps = self.steps[self.size.index(cell)];
        (steps != UNREACHED).then_some(steps)
    }

    /// Returns a shortest walk from the origin to `goal`, if there is one.
    ///
    /// The walk turns only when it must, so that it is short to write down.
    pub fn route_to(&self, goal: Cell) -> Option<Vec<Direction>> {
        // The walk is traced backwards from the goal.
        let mut cell = goal;
        let mut route = Vec::new();
        for steps in (0..self.to(goal)?).rev() {
            let straight_on = route.last().copied();
            let mut candidates = straight_on.into_iter().chain(Direction::ALL);
            let direction = candidates
                .find(|direction| self.to(cell.step(direction.opposite())) == Some(steps))?;
            route.push(direction);
            cell = cell.step(direction.opposite());
        }
        route.reverse();
        Some(route)
    }

    /// Returns a shortest walk between two cells, without measuring the rest of the room.
    pub fn route(room: &Room, from: Cell, to: Cell) -> Option<Vec<Direction>> {
        if !room.is_free(to) {
            return None;
        }
        Self::search(room, [from], Some(to)).route_to(to)
    }
}
