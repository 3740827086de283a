//! Finding the way to the nearest of some goals, from everywhere at once.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cell, Mask, Size};

/// The cost that is stored for a cell from which no goal can be reached.
const UNREACHED: u32 = u32::MAX;

/// The cost of the cheapest way from each cell to a goal, which any number of walkers can follow.
#[derive(Debug, Default)]
pub(crate) struct FlowField {
    size: Size,
    /// The costs in reading order.
    costs: Vec<u32>,
}

/// A cell that waits to be searched from. Candidates sort by cost first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: u32,
    x: i32,
    y: i32,
}

impl Candidate {
    fn new(cell: Cell, cost: u32) -> Self {
        Self { cost, x: cell.x, y: cell.y }
    }
}

impl FlowField {
    /// Finds the costs over the cells of `floor`, by Dijkstra's algorithm.
    ///
    /// Each of `goals` is a cell, and the cost at which it starts. A step costs 1, and `penalty`
    /// more if its cell is not in `open`, which is the part of `floor` that walkers prefer.
    pub fn new(
        floor: &Mask,
        open: &Mask,
        penalty: u32,
        goals: impl Iterator<Item = (Cell, u32)>,
    ) -> Self {
        let size = floor.size();
        let mut costs = vec![UNREACHED; size.cell_count()];
        let mut frontier: BinaryHeap<_> = goals
            .filter(|&(cell, _)| floor.contains(cell))
            .map(|(cell, cost)| Reverse(Candidate::new(cell, cost)))
            .collect();
        while let Some(Reverse(Candidate { cost, x, y })) = frontier.pop() {
            let cell = Cell::new(x, y);
            if costs[size.index(cell)] != UNREACHED {
                continue;
            }
            costs[size.index(cell)] = cost;
            for next in cell.neighbours() {
                if floor.contains(next) && costs[size.index(next)] == UNREACHED {
                    let step_cost = if open.contains(next) { 1 } else { 1 + penalty };
                    frontier.push(Reverse(Candidate::new(next, cost + step_cost)));
                }
            }
        }
        Self { size, costs }
    }

    /// Returns the cost from a cell to a goal, or `None` if none can be reached.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        if !self.size.contains(cell) {
            return None;
        }
        let cost = self.costs[self.size.index(cell)];
        (cost != UNREACHED).then_some(cost)
    }

    /// Returns the cheapest neighbour of a cell, if that is cheaper than the cell itself.
    pub fn next_cell(&self, cell: Cell) -> Option<Cell> {
        let own_cost = self.cost(cell)?;
        let (cost, cheapest) = cell
            .neighbours()
            .into_iter()
            .filter_map(|neighbour| Some((self.cost(neighbour)?, neighbour)))
            .min_by_key(|&(cost, _)| cost)?;
        (cost < own_cost).then_some(cheapest)
    }
}
