//! A *meal*: a piece of the dog's food during play.

use super::{Food, STEPS_PER_SECOND};
use crate::{engine::Vector, grid::Cell};

/// A piece of food in play. Once eaten, it stays in the state until it comes back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meal {
    pub food: Food,
    pub at: Vector,
    /// The cell where the level puts it, and where it comes back.
    pub home: Cell,
    /// Its velocity in cells a step, which is zero for all but civilians.
    pub velocity: Vector,
    /// The damage that it still takes before it is eaten.
    pub toughness: i32,
    /// The steps until it may come back, or `None` while it is uneaten.
    pub(super) respawn_in: Option<u32>,
}

impl Meal {
    /// The radius that any meal has for a bite, in cells.
    pub const RADIUS: f32 = 0.3;
    /// The radius of the ground that a parked vehicle takes up, in cells. Two of them just fit in
    /// neighbouring cells.
    pub const CLEARANCE: f32 = 0.47;
    /// The speed of a civilian who strolls, in cells a step.
    pub(super) const STROLLING_SPEED: f32 = 0.9 / STEPS_PER_SECOND;
    /// The speed of a civilian who runs from the dog, in cells a step.
    pub(super) const FLEEING_SPEED: f32 = 2.9 / STEPS_PER_SECOND;
    /// The speed of a civilian who runs from a stray, in a level with easy prey.
    pub(super) const EASY_FLEEING_SPEED: f32 = 2.0 / STEPS_PER_SECOND;
    /// The speed of a civilian who comes to greet the dog. It is too slow to count as fleeing.
    pub(super) const GREETING_SPEED: f32 = 1.6 / STEPS_PER_SECOND;

    pub fn new(food: Food, home: Cell) -> Self {
        Self {
            food,
            at: home.centre(),
            home,
            velocity: Vector::ZERO,
            toughness: food.toughness(),
            respawn_in: None,
        }
    }

    /// Returns whether it is in the city to be eaten.
    pub fn is_there(&self) -> bool {
        self.respawn_in.is_none()
    }

    /// Returns whether it is a vehicle that stands in the city.
    pub fn is_parked(&self) -> bool {
        self.food.is_vehicle() && self.is_there()
    }

    /// Returns whether it is a civilian who is running from the dog. This is told by its speed.
    pub fn is_fleeing(&self) -> bool {
        self.velocity.length() > 2.0 * Self::STROLLING_SPEED
    }
}
