//! Keeps the *infected*, who are the enemies, from merging into one another.
//!
//! The result is that of [`Mask::push_apart`], to the last bit, since replays depend on it. That
//! takes the members of a crowd from left to right, and each pushes those of the next few that it
//! touches. A horde needs it done sooner, so this keeps the order from one step to the next, rules
//! out most pairs several at a time, and does not look for walls in open ground.

use super::{Infected, clearance::Clearance};
use crate::{
    engine::{Vector, vector},
    grid::{Cell, Mask},
};

/// How far apart the infected keep, in cells.
pub(super) const SPACING: f32 = 0.6;
/// How many of those to its right a member is compared with.
const NEIGHBOURS: usize = 24;
/// How far two members push each other in one step, in cells. All the pushes on one member come to
/// less than the 0.6 cells that [`Clearance::is_roomy`] allows.
const PUSH_DISTANCE: f32 = 0.012;
/// What is added to the gap between two members, so that two on one spot still part.
const TIE_BREAK: Vector = vector(0.001, 0.0);
/// How far a member may be pushed before its neighbours are sifted again, in cells.
const DRIFT: f32 = 0.03;
/// The same, with an allowance for rounding.
const SLACK: f32 = DRIFT + 0.001;
/// The bit that stands for each neighbour in a set. A table lets the compiler test four at once.
const BITS: [u32; NEIGHBOURS] = {
    let mut bits = [1; NEIGHBOURS];
    let mut index = 0;
    while index < NEIGHBOURS {
        bits[index] <<= index;
        index += 1;
    }
    bits
};

/// The order of the infected from left to right, as it last was. It affects only speed.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    /// For each member, the bits of its `x` above those of its index. As `x` is never negative,
    /// these sort by `x` and then by index.
    keys: Vec<u64>,
}

impl Crowd {
    /// Pushes apart those of the infected who are closer than [`SPACING`].
    pub fn push_apart(&mut self, infected: &mut [Infected], open: &Mask, clearance: &Clearance) {
        self.sort(infected);
        let positions = || self.keys.iter().map(|&key| infected[index_in(key)].at);
        let beyond = [f32::INFINITY; NEIGHBOURS];
        let mut line = Line {
            xs: positions().map(|at| at.x).chain(beyond).collect(),
            ys: positions().map(|at| at.y).chain(beyond).collect(),
            is_roomy: positions().map(|at| clearance.is_roomy(Cell::containing(at))).collect(),
            open,
        };
        for (rank, &key) in self.keys.iter().enumerate() {
            infected[index_in(key)].at = line.push_neighbours(rank);
        }
    }

    /// Brings the order up to date. Little changes in a step, which suits an insertion sort.
    fn sort(&mut self, infected: &[Infected]) {
        let key_of = |index: usize| u64::from(infected[index].at.x.to_bits()) << 32 | index as u64;
        if self.keys.len() != infected.len() {
            self.keys = (0..infected.len()).map(key_of).collect();
            self.keys.sort_unstable();
            return;
        }
        let keys = &mut self.keys[..];
        for mut rank in 0..keys.len() {
            let key = key_of(index_in(keys[rank]));
            while rank > 0 && keys[rank - 1] > key {
                keys[rank] = keys[rank - 1];
                rank -= 1;
            }
            keys[rank] = key;
        }
    }
}

/// Returns the index that one of [`Crowd::keys`] holds.
fn index_in(key: u64) -> usize {
    key as u32 as usize
}

/// The members of a crowd by *rank*, which is their order from the left before any was pushed.
struct Line<'a> {
    /// Their coordinates, and then [`NEIGHBOURS`] more that are infinitely far away.
    xs: Vec<f32>,
    ys: Vec<f32>,
    /// Whether each is too far from walls and doors to be pushed against one.
    is_roomy: Vec<bool>,
    open: &'a Mask,
}

impl Line<'_> {
    /// Has a member push its neighbours on the right and be pushed back, and returns where it ends.
    #[inline]
    fn push_neighbours(&mut self, rank: usize) -> Vector {
        let mut at = vector(self.xs[rank], self.ys[rank]);
        let mut sifted_at = at;
        let mut candidates = self.sift(rank, at);
        while candidates != 0 {
            let bit = candidates.trailing_zeros();
            candidates &= candidates - 1;
            let other = rank + 1 + bit as usize;
            let other_at = vector(self.xs[other], self.ys[other]);
            let gap = other_at - at;
            if gap.x > SPACING {
                break;
            }
            if gap.is_within(SPACING, Vector::ZERO) {
                let push = (gap + TIE_BREAK).with_length(PUSH_DISTANCE);
                at = self.pushed(rank, at, push * -1.0);
                let other_at = self.pushed(other, other_at, push);
                self.xs[other] = other_at.x;
                self.ys[other] = other_at.y;
                if !at.is_within(DRIFT, sifted_at) {
                    sifted_at = at;
                    candidates = self.sift(rank, at) & (u32::MAX << (bit + 1));
                }
            }
        }
        at
    }

    /// Returns the set of a member's neighbours that can matter while it is within [`DRIFT`] of
    /// `at`: those that it may touch, and those that may be far enough right to end its turn.
    #[inline]
    fn sift(&self, rank: usize, at: Vector) -> u32 {
        let xs = &self.xs[rank + 1..][..NEIGHBOURS];
        let ys = &self.ys[rank + 1..][..NEIGHBOURS];
        let mut set = 0;
        for index in 0..NEIGHBOURS {
            let gap = vector(xs[index], ys[index]) - at;
            let matters = gap.is_within(SPACING + SLACK, Vector::ZERO) | (gap.x > SPACING - SLACK);
            set |= BITS[index] & u32::from(matters).wrapping_neg();
        }
        set
    }

    /// Returns where a push takes the member of some rank.
    #[inline]
    fn pushed(&self, rank: usize, from: Vector, push: Vector) -> Vector {
        if self.is_roomy[rank] { from + push } else { self.pushed_near_walls(from, push) }
    }

    /// Returns where a push takes a member that may meet a wall. It is apart, and marked as rare,
    /// so that the loop of pushes keeps its numbers in registers.
    #[cold]
    #[inline(never)]
    fn pushed_near_walls(&self, from: Vector, push: Vector) -> Vector {
        self.open.walk(from, push)
    }
}
