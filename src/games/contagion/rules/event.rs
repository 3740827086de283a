//! What can happen in a step.

use super::{Enemy, Meal};
use crate::engine::Vector;

/// Something that happened in a step, for the window to show and sound. An unnamed vector is the
/// position where it happened, and `points` include the streak's multiplier.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    /// The dog bit, whether or not she hit anything.
    Bit,
    Pounced,
    Howled,
    /// She hit an enemy, or some food that needs another bite.
    Struck(Vector),
    Ate {
        meal: Meal,
        points: u32,
    },
    Destroyed {
        enemy: Enemy,
        points: u32,
    },
    /// One cell of a building fell under her.
    Toppled(Vector),
    /// An enemy fired a volley.
    Fired,
    /// A tank's shell burst.
    Burst {
        at: Vector,
        radius: f32,
    },
    /// An attack hit her.
    Hurt,
    /// She took her next form.
    Grew,
    OfficersCame,
}
