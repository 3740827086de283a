//! What can happen in a step.

use super::{Infected, Thing};
use crate::engine::Vector;

/// Something that happened in a step, for the window to show and sound. An unnamed vector is the
/// position where it happened.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// An officer fired a gun, or swung a prop or a baton.
    Attacked {
        from: Vector,
        to: Vector,
        spread: f32,
        is_shot: bool,
    },
    /// An officer sprayed a puff of foam along the unit vector `way`.
    Sprayed {
        from: Vector,
        way: Vector,
    },
    /// One of the infected was hit.
    Struck(Vector),
    Killed(Infected),
    /// One of the infected struck its blow, whether or not it hit anybody.
    Swiped(Infected),
    /// An officer or a survivor was hit.
    Hurt(Vector),
    /// A closed door was hit.
    Battered(Vector),
    /// An officer opened or closed a door.
    DoorSwung,
    PickedUp(Vector, Thing),
    Rescued(Vector),
    /// A survivor became one of the infected.
    Turned(Vector),
    /// A source was put out.
    PutOut(Vector),
}
