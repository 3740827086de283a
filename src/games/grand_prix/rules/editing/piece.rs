//! A *piece*: a copy of some of a track's knots, which can be put into any track.

use std::collections::BTreeSet;

use crate::{
    engine::{Vector, vector},
    games::grand_prix::rules::{
        level::{Knot, Level},
        track::box_round,
    },
};

/// Some knots with their widths and bridges. Its places count from its own first knot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    /// The knots in driving order, of which there is at least one.
    pub knots: Vec<Knot>,
    /// The places of the bridges between them.
    pub bridges: Vec<f32>,
    /// The places of the start and the sectors' lines, if the piece is a whole track.
    pub marks: Option<[f32; 3]>,
}

impl Piece {
    /// Returns the middle of the box round its knots.
    pub fn centre(&self) -> Vector {
        let [low, high] = bounds(&self.knots);
        low.lerp(high, 0.5)
    }

    /// Moves it as far as it can go with every knot within a level's limits.
    pub fn shift(&mut self, by: Vector) {
        let [low, high] = bounds(&self.knots);
        let allowed = |by: f32, low: f32, high: f32| {
            by.min(Level::FARTHEST - high).max(-Level::FARTHEST - low)
        };
        let by = vector(allowed(by.x, low.x, high.x), allowed(by.y, low.y, high.y));
        for knot in &mut self.knots {
            knot.move_to(knot.at + by);
        }
    }

    /// Returns the metres of straight track that would join its ends between two points.
    pub(super) fn joining_length(&self, from: Vector, to: Vector) -> f32 {
        let first = self.knots[0].at;
        let last = self.knots[self.knots.len() - 1].at;
        (first - from).length() + (to - last).length()
    }

    /// Makes it run the other way.
    pub(super) fn reverse(&mut self) {
        let count = self.knots.len() as f32;
        self.knots.reverse();
        for place in &mut self.bridges {
            *place = (count - 1.0 - *place).rem_euclid(count);
        }
    }
}

impl Level {
    /// Returns a copy of the knots with some indices, or `None` if there are none.
    pub fn piece(&self, indices: &BTreeSet<usize>) -> Option<Piece> {
        let order = self.driving_order(indices);
        let carry = |&place: &f32| {
            let span = place as usize % self.knots.len();
            let nth = order.iter().position(|&index| index == span)?;
            self.is_between(place, indices).then_some(nth as f32 + place.fract())
        };
        (!order.is_empty()).then(|| Piece {
            knots: order.iter().map(|&index| self.knots[index]).collect(),
            bridges: self.bridges.iter().filter_map(carry).collect(),
            marks: (order.len() == self.knots.len()).then_some(self.marks),
        })
    }

    /// Returns some knots' indices in the order in which they are driven, starting after the widest
    /// gap between them. A run across the level's first knot thus stays in one part.
    pub fn driving_order(&self, indices: &BTreeSet<usize>) -> Vec<usize> {
        let count = self.knots.len();
        let mut order: Vec<usize> = indices.range(..count).copied().collect();
        let gap_before = |&nth: &usize| {
            let previous = order[(nth + order.len() - 1) % order.len()];
            (order[nth] + count - previous) % count
        };
        // Of equal gaps the last is taken, so going backwards prefers the level's own order.
        let first = (0..order.len()).rev().max_by_key(gap_before).unwrap_or(0);
        order.rotate_left(first);
        order
    }

    /// Returns whether the knots at both ends of a place's span are among some.
    pub(super) fn is_between(&self, place: f32, indices: &BTreeSet<usize>) -> bool {
        [0, 1].iter().all(|end| indices.contains(&((place as usize + end) % self.knots.len())))
    }
}

/// Returns the top left and bottom right corners of the box round some knots.
fn bounds(knots: &[Knot]) -> [Vector; 2] {
    box_round(knots.iter().map(|knot| knot.at))
}
