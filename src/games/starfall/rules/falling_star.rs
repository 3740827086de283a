//! The star that falls on a ship which lingers, in a level that has falling stars.
//!
//! The *sky* is the field of play, which is 320 units wide and 360 high. Distances are in those
//! units. A ship *lingers* while it keeps to one upright strip of the sky. That strip is then
//! marked as a *warning*, and a star falls down it, through the enemies too.

use super::{field::FIELD, ship::Ship};
use crate::engine::{Checksum, Digest, Vector, vector};

/// How far a ship must move to the side to stop lingering.
const LINGERING_REACH: f32 = 12.0;
/// The steps for which a ship may linger, at the usual difficulty.
const PATIENCE_STEPS: f32 = 180.0;
/// How far above the sky a star begins to fall.
const HEADROOM: f32 = 20.0;
/// How far below the sky a star goes before it is dropped, which takes its tail out of sight.
const FOOTROOM: f32 = 140.0;

/// A star that is falling, or whose warning is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FallingStar {
    /// The middle of the strip that it falls down.
    pub x: f32,
    /// The steps since its warning began.
    pub age: u32,
}

impl FallingStar {
    /// How far to each side of its middle it strikes.
    pub const RADIUS: f32 = 9.0;
    /// The steps from the start of its warning to the start of its fall, at every difficulty.
    pub const WARNING_STEPS: u32 = 75;
    /// The distance that it falls in each step.
    pub const SPEED: f32 = 14.0;

    /// Returns where it is. During its warning that is far above the sky.
    pub fn position(self) -> Vector {
        let steps_fallen = self.age as f32 - Self::WARNING_STEPS as f32;
        vector(self.x, steps_fallen * Self::SPEED - HEADROOM)
    }

    /// Returns whether it has overtaken something round in this step, near enough to strike it.
    /// `velocity` is the distance that the thing has just moved.
    pub(super) fn strikes(self, position: Vector, velocity: Vector, radius: f32) -> bool {
        let lead = self.position() - position;
        lead.x.abs() < Self::RADIUS + radius && (0.0..Self::SPEED - velocity.y).contains(&lead.y)
    }

    /// Moves it on by one step, and returns whether it is still near the sky.
    pub(super) fn fly(&mut self) -> bool {
        self.age += 1;
        self.position().y < FIELD.y + FOOTROOM
    }
}

impl Digest for FallingStar {
    fn digest(&self, sum: &mut Checksum) {
        self.position().digest(sum);
    }
}

/// Where a ship is lingering, and for how long it has.
#[derive(Clone, Debug)]
pub(super) struct Lingering {
    /// The middle of the strip that the ship has kept to.
    x: f32,
    steps: u32,
}

impl Lingering {
    /// Returns the count for a ship that has just come to where it is.
    pub fn of(ship: &Ship) -> Self {
        Self { x: ship.position.x, steps: 0 }
    }

    /// Counts one step, and returns a new star if the ship has now lingered too long. A harder game
    /// allows it less time.
    pub fn count_step(&mut self, ship: &Ship, difficulty: f32) -> Option<FallingStar> {
        if !ship.is_present() || (ship.position.x - self.x).abs() > LINGERING_REACH {
            *self = Self::of(ship);
            return None;
        }
        self.steps += 1;
        if (self.steps as f32) < PATIENCE_STEPS / difficulty.sqrt() {
            return None;
        }
        *self = Self::of(ship);
        Some(FallingStar { x: ship.position.x, age: 0 })
    }
}
