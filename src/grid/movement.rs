//! Movement and sight in any direction, and not cell by cell, over a mask whose set cells are open.
//!
//! A *walker* is anything that moves so, and takes up a small square. Positions and distances are
//! measured in cells. Replays depend on the order of the arithmetic.

use super::{Cell, Mask};
use crate::engine::{Vector, vector};

/// Half the side of the square that a walker takes up.
const HALF_WIDTH: f32 = 0.3;
/// How far beyond its own edge a blocked walker looks for a gap.
const GAP_LOOKAHEAD: f32 = 0.3;
/// The sideways part of a step, as a share of its forward part, below which a blocked walker counts
/// as heading straight at a gap.
const MAX_SIDEWAYS_SHARE: f32 = 0.3;

/// The most neighbours, in order from the left, that one member of a crowd is compared with.
const MAX_NEIGHBOURS: usize = 24;
/// How far two members of a crowd push each other in one call.
const PUSH_DISTANCE: f32 = 0.012;
/// What is added to the gap between two members of a crowd, so that two on one spot still part.
const TIE_BREAK: Vector = vector(0.001, 0.0);

/// The number of points in each cell's length at which a line of sight is tested.
const SIGHT_SAMPLES_PER_CELL: f32 = 4.0;

/// A member of a crowd, as it stood before anyone was pushed.
struct Member {
    /// Its index in the crowd.
    index: usize,
    x: f32,
}

impl Mask {
    /// Returns whether a walker at this position has all four corners on open cells.
    #[inline]
    fn fits_walker(&self, position: Vector) -> bool {
        const TO_CORNER: Vector = vector(HALF_WIDTH, HALF_WIDTH);
        let min = position - TO_CORNER;
        let max = position + TO_CORNER;
        // Nothing is negative after the first test, so a cast rounds down.
        let last = Cell::new(max.x as i32, max.y as i32);
        if min.x < 0.0 || min.y < 0.0 || !self.size().contains(last) {
            return false;
        }
        let [top, bottom] = [self.row(min.y as i32), self.row(last.y)];
        let is_open = |x: i32| {
            let word = x as usize / 64;
            ((top[word] & bottom[word]) >> (x & 63)) & 1 == 1
        };
        is_open(min.x as i32) && is_open(last.x)
    }

    /// Returns where a walker ends up after a step of less than a cell.
    ///
    /// It slides along walls, and is eased round the edge of a gap.
    pub fn walk(&self, from: Vector, step: Vector) -> Vector {
        let after_x = self.walk_along_axis(from, vector(step.x, 0.0), step.y);
        self.walk_along_axis(after_x, vector(0.0, step.y), step.x)
    }

    /// Takes the part of a step that lies along one axis. `sideways` is its part along the other.
    #[inline]
    fn walk_along_axis(&self, from: Vector, step: Vector, sideways: f32) -> Vector {
        if step == Vector::ZERO {
            from
        } else if self.fits_walker(from + step) {
            from + step
        } else {
            self.edge_towards_gap(from, step, sideways)
        }
    }

    /// Returns where a walker ends up whose step along one axis is blocked. If the cell ahead is
    /// open, only a corner caught, so it edges towards that cell's middle.
    fn edge_towards_gap(&self, from: Vector, step: Vector, sideways: f32) -> Vector {
        let length = step.length();
        let ahead = Cell::containing(from + step.with_length(HALF_WIDTH + GAP_LOOKAHEAD));
        let across = step.perpendicular().with_length(1.0);
        let towards_gap = across * (ahead.centre() - from).dot(across).clamp(-length, length);
        let heads_for_gap = sideways.abs() < MAX_SIDEWAYS_SHARE * length && self.contains(ahead);
        if heads_for_gap && self.fits_walker(from + towards_gap) {
            from + towards_gap
        } else {
            from
        }
    }

    /// Pushes apart the members of a crowd that are closer than `spacing`, so that they do not
    /// merge. `position` picks out a member's position.
    pub fn push_apart<T>(
        &self,
        crowd: &mut [T],
        spacing: f32,
        position: impl Fn(&mut T) -> &mut Vector,
    ) {
        let mut from_left: Vec<Member> = crowd
            .iter_mut()
            .enumerate()
            .map(|(index, member)| Member { index, x: position(member).x })
            .collect();
        from_left.sort_by(|a, b| a.x.total_cmp(&b.x));
        for (rank, left) in from_left.iter().enumerate() {
            for right in from_left[rank + 1..].iter().take(MAX_NEIGHBOURS) {
                let gap = *position(&mut crowd[right.index]) - *position(&mut crowd[left.index]);
                if gap.x > spacing {
                    break;
                }
                if gap.is_within(spacing, Vector::ZERO) {
                    let push = (gap + TIE_BREAK).with_length(PUSH_DISTANCE);
                    for (index, sign) in [(left.index, -1.0), (right.index, 1.0)] {
                        let pushed = position(&mut crowd[index]);
                        *pushed = self.walk(*pushed, push * sign);
                    }
                }
            }
        }
    }

    /// Returns how far one can see along the unit vector `direction`, up to `max_distance`.
    pub fn sight_distance(&self, from: Vector, direction: Vector, max_distance: f32) -> f32 {
        let samples = (max_distance * SIGHT_SAMPLES_PER_CELL) as u32;
        (1..=samples)
            .map(|sample| sample as f32 / SIGHT_SAMPLES_PER_CELL)
            .find(|&distance| !self.contains(Cell::containing(from + direction * distance)))
            .unwrap_or(max_distance)
    }

    /// Returns whether the straight line between two points lies over open cells.
    pub fn has_line_of_sight(&self, from: Vector, to: Vector) -> bool {
        let offset = to - from;
        let distance = offset.length();
        self.sight_distance(from, offset.with_length(1.0), distance) >= distance
    }
}
