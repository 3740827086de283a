//! Moving freely among cells, and finding the way. Places are measured in cells.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Cell, Direction, Mask, Size};
use crate::engine::{Vector, vector};

/// Half the side of the square that a walker takes up.
const BULK: f32 = 0.3;

impl Cell {
    pub(crate) fn under(at: Vector) -> Self {
        Self::new(at.x.floor() as i32, at.y.floor() as i32)
    }

    pub(crate) fn middle(self) -> Vector {
        vector(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }
}

impl Mask {
    fn has_room_at(&self, at: Vector) -> bool {
        [(-BULK, -BULK), (BULK, -BULK), (-BULK, BULK), (BULK, BULK)]
            .into_iter()
            .all(|(x, y)| self.contains(Cell::under(at + vector(x, y))))
    }

    /// Where a step of less than a cell ends. It slides along walls, and is eased round the edge of a gap.
    pub fn walk(&self, mut at: Vector, by: Vector) -> Vector {
        for (part, other) in [(vector(by.x, 0.0), by.y), (vector(0.0, by.y), by.x)] {
            let ahead = Cell::under(at + part.with_length(BULK + 0.3));
            let across = part.right().with_length(1.0);
            let aside =
                across * (ahead.middle() - at).dot(across).clamp(-part.length(), part.length());
            if self.has_room_at(at + part) {
                at += part;
            } else if other.abs() < 0.3 * part.length()
                && self.contains(ahead)
                && self.has_room_at(at + aside)
            {
                at += aside;
            }
        }
        at
    }

    /// Pushes apart those who are within some distance, so that a crowd looks like one.
    pub fn jostle<T>(&self, crowd: &mut [T], apart: f32, place: impl Fn(&mut T) -> &mut Vector) {
        let mut order: Vec<(usize, f32)> =
            crowd.iter_mut().map(|one| place(one).x).enumerate().collect();
        order.sort_by(|a, b| a.1.total_cmp(&b.1));
        for (rank, &(first, _)) in order.iter().enumerate() {
            for &(second, _) in order[rank + 1..].iter().take(24) {
                let gap = *place(&mut crowd[second]) - *place(&mut crowd[first]);
                if gap.x > apart {
                    break;
                } else if gap.is_within(apart, Vector::ZERO) {
                    let push = (gap + vector(0.001, 0.0)).with_length(0.012);
                    for (index, way) in [(first, -1.0), (second, 1.0)] {
                        let at = place(&mut crowd[index]);
                        *at = self.walk(*at, push * way);
                    }
                }
            }
        }
    }

    /// How far one can see along a unit vector, up to some distance.
    pub fn sight(&self, from: Vector, way: Vector, most: f32) -> f32 {
        let mut steps = (1..=(most * 4.0) as u32).map(|quarter| quarter as f32 / 4.0);
        steps.find(|&distance| !self.contains(Cell::under(from + way * distance))).unwrap_or(most)
    }

    pub fn sees(&self, from: Vector, to: Vector) -> bool {
        let distance = (to - from).length();
        self.sight(from, (to - from).with_length(1.0), distance) >= distance
    }
}

/// The cost of the way from every cell to the nearest of some goals.
#[derive(Debug, Default)]
pub(crate) struct Scent {
    size: Size,
    costs: Vec<u32>,
}

impl Scent {
    /// Each goal starts at a cost of its own. A step costs 1, and `toll` more if its cell is not `open`.
    pub fn new(
        floor: &Mask,
        open: &Mask,
        toll: u32,
        goals: impl Iterator<Item = (Cell, u32)>,
    ) -> Self {
        let (size, mut costs) = (floor.size(), vec![u32::MAX; floor.size().cells()]);
        let mut frontier: BinaryHeap<_> = goals
            .filter(|&(cell, _)| floor.contains(cell))
            .map(|(cell, cost)| Reverse((cost, cell.x, cell.y)))
            .collect();
        while let Some(Reverse((cost, x, y))) = frontier.pop() {
            let cell = Cell::new(x, y);
            if costs[size.index(cell)] == u32::MAX {
                costs[size.index(cell)] = cost;
                let next = Direction::ALL
                    .map(|way| cell.step(way))
                    .into_iter()
                    .filter(|&next| floor.contains(next) && costs[size.index(next)] == u32::MAX);
                frontier.extend(next.map(|next| {
                    Reverse((cost + 1 + if open.contains(next) { 0 } else { toll }, next.x, next.y))
                }));
            }
        }
        Self { size, costs }
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.size
            .contains(cell)
            .then(|| self.costs[self.size.index(cell)])
            .filter(|&cost| cost < u32::MAX)
    }

    /// The neighbour that is nearer to a goal, if one is.
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        let neighbours = Direction::ALL
            .map(|way| cell.step(way))
            .into_iter()
            .filter_map(|next| Some((self.cost(next)?, next)));
        neighbours
            .min_by_key(|&(cost, _)| cost)
            .filter(|&(cost, _)| Some(cost) < self.cost(cell))
            .map(|(_, next)| next)
    }
}
