//! Finding the way to the nearest of some goals, from everywhere at once.

use std::{cmp::Reverse, collections::VecDeque, mem};

use super::{Cell, Mask, Size};

/// What is stored, in place of a cost, for a cell that cannot be walked on.
const BLOCKED: u32 = u32::MAX;
/// What is stored for a cell that has not been reached, and that walkers avoid.
const UNREACHED_SLOW: u32 = u32::MAX - 1;
/// What is stored for any other cell that has not been reached. Every cost is less than this.
const UNREACHED: u32 = u32::MAX - 2;

/// The cost of the cheapest way from each cell to a goal, which any number of walkers can follow.
#[derive(Debug, Default)]
pub(crate) struct FlowField {
    size: Size,
    /// The costs in reading order, inside a border of blocked cells. The border lets the search
    /// look at any cell's neighbours without testing for the edge.
    costs: Vec<u32>,
}

/// A cell that waits to be searched from, until the search has come to its cost.
#[derive(Clone, Copy)]
struct Waiting {
    cost: u32,
    /// Its index in [`FlowField::costs`].
    index: usize,
}

impl FlowField {
    /// Finds the costs over the cells of `floor`.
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
        let bordered = Size::new(size.width + 2, size.height + 2);
        let mut field = Self { size, costs: vec![BLOCKED; bordered.cell_count()] };
        field.mark(floor, UNREACHED);
        if penalty > 0 {
            field.mark(&floor.without(open), UNREACHED_SLOW);
        }
        let mut goals: Vec<Waiting> = goals
            .filter(|&(cell, _)| floor.contains(cell))
            .map(|(cell, cost)| Waiting { cost, index: field.index(cell) })
            .collect();
        goals.sort_unstable_by_key(|goal| Reverse(goal.cost));
        field.search(goals, penalty);
        field
    }

    /// Returns the number of costs in a row, with its border.
    #[inline]
    fn stride(&self) -> usize {
        self.size.width as usize + 2
    }

    /// Returns where the cost of a cell is stored. The cell must lie inside.
    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y as usize + 1) * self.stride() + cell.x as usize + 1
    }

    /// Stores one value for all the cells of a mask.
    fn mark(&mut self, cells: &Mask, value: u32) {
        for run in cells.runs() {
            let indices = self.index(run.min)..=self.index(run.max);
            self.costs[indices].fill(value);
        }
    }

    /// Spreads the costs out from `goals`, which are sorted with the cheapest last.
    ///
    /// This is Dijkstra's algorithm, with all the cells of one cost taken together. It needs no
    /// heap: there are only two costs of a step, so the cells that each reaches come in order.
    fn search(&mut self, mut goals: Vec<Waiting>, penalty: u32) {
        let stride = self.stride();
        let costs = &mut self.costs[..];
        let mut slow: VecDeque<Waiting> = VecDeque::new();
        let mut frontier = Vec::new();
        let mut next_frontier = Vec::new();
        let mut cost = 0;
        loop {
            if frontier.is_empty() {
                let waiting = goals.last().into_iter().chain(slow.front());
                let Some(cheapest) = waiting.map(|cell| cell.cost).min() else { return };
                cost = cheapest;
            }
            while let Some(goal) = goals.pop_if(|goal| goal.cost == cost) {
                if cost < costs[goal.index] {
                    costs[goal.index] = cost;
                    frontier.push(goal.index);
                }
            }
            while let Some(cell) = slow.pop_front_if(|cell| cell.cost == cost) {
                frontier.push(cell.index);
            }
            cost += 1;
            for &from in &frontier {
                // A cell costs the same to enter from every side, so the first way in is the best.
                let mut enter = |index: usize| {
                    if costs[index] == UNREACHED {
                        costs[index] = cost;
                        next_frontier.push(index);
                    } else if costs[index] == UNREACHED_SLOW {
                        costs[index] = cost + penalty;
                        slow.push_back(Waiting { cost: cost + penalty, index });
                    }
                };
                enter(from - stride);
                enter(from - 1);
                enter(from + 1);
                enter(from + stride);
            }
            frontier.clear();
            mem::swap(&mut frontier, &mut next_frontier);
        }
    }

    /// Returns the cost from a cell to a goal, or `None` if none can be reached.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        if !self.size.contains(cell) {
            return None;
        }
        let cost = self.costs[self.index(cell)];
        (cost < UNREACHED).then_some(cost)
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
