//! The random choices that make one cell of a room look different from the next.

use crate::{engine::Rng, grid::Cell};

/// A source of random choices that depend only on a cell's coordinates and on what they are for, so
/// that the cell looks the same every time that it is drawn.
pub(super) struct Dice(Rng);

impl Dice {
    /// Returns a cell's dice. `stream` is any number that stands for their purpose.
    pub fn new(cell: Cell, stream: u64) -> Self {
        let seed = u64::from(cell.x.cast_unsigned()) << 32 | u64::from(cell.y.cast_unsigned());
        Self(Rng::stream(seed, stream))
    }

    /// Rolls a whole number below a bound.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    /// Rolls a number between two others.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.below(1024) as f32 / 1024.0
    }

    /// Rolls a point of a cell that is at least a margin from its edges.
    pub fn point(&mut self, margin: f32) -> [f32; 2] {
        [self.between(margin, 1.0 - margin), self.between(margin, 1.0 - margin)]
    }

    /// Rolls an angle, in radians.
    pub fn angle(&mut self) -> f32 {
        self.between(0.0, std::f32::consts::TAU)
    }

    /// Returns true with a chance of 1 in `rolls`.
    pub fn one_in(&mut self, rolls: usize) -> bool {
        self.below(rolls) == 0
    }

    /// Picks one of some choices.
    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)]
    }
}
