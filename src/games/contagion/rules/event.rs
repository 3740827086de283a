//! What can happen in a step.
//!
//! The *streak* is a run of things eaten or destroyed without a pause. A *form* is one of the five
//! sizes that the dog grows through.

use super::{Enemy, Meal};
use crate::engine::Vector;

/// Something that happened in a step, for the window to show and sound. An unnamed vector is the
/// position where it happened, and `points` include the streak's multiplier.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    /// The dog bit, whether or not she hit anything.
    Bit,
    /// She began a leaping attack.
    Pounced,
    /// She howled, which stuns the enemies near her.
    Howled,
    /// She hit an enemy, or some food that needs another bite.
    Struck(Vector),
    /// She finished a piece of food.
    Ate { meal: Meal, points: u32 },
    /// An enemy lost all its health.
    Destroyed { enemy: Enemy, points: u32 },
    /// One cell of a building fell under her.
    Toppled(Vector),
    /// An enemy fired one or more shots.
    Fired,
    /// A tank's shell burst, over a radius in cells.
    Burst { at: Vector, radius: f32 },
    /// An attack hit her.
    Hurt,
    /// She took her next form.
    Grew,
    /// The four officers, who are the final enemies, landed round her.
    OfficersCame,
}
