//! What can happen in a step.
//!
//! An *officer* is a player's character, and a *prop* is a classroom object to hit with. A *source*
//! is a burning light that brings out the infected until foam puts it out. The *infected* are the
//! enemies.

use super::{Infected, Thing};
use crate::engine::Vector;

/// Something that happened in a step, for the window to show and sound. An unnamed vector is the
/// position where it happened.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// An officer fired a gun (`is_shot`), or swung a prop or a baton. The attack's path widens on
    /// each side by `spread` cells for each cell of its length.
    Attacked { from: Vector, to: Vector, spread: f32, is_shot: bool },
    /// An officer sprayed a puff of foam along the unit vector `way`.
    Sprayed { from: Vector, way: Vector },
    /// One of the infected was hit.
    Struck(Vector),
    /// One of the infected was killed.
    Killed(Infected),
    /// One of the infected struck its blow, whether or not it hit anybody.
    Swiped(Infected),
    /// The officer of a player, counted from 0, was hit.
    Wounded { player: usize, at: Vector },
    /// A survivor was hit.
    Hurt(Vector),
    /// A closed door was hit.
    Battered(Vector),
    /// An officer opened or closed a door.
    DoorSwung,
    /// One of the infected woke, because the door of its room was opened.
    Startled(Vector),
    /// An officer picked up a thing that lay at this position.
    PickedUp(Vector, Thing),
    /// An officer reached a survivor.
    Rescued(Vector),
    /// A survivor became one of the infected.
    Turned(Vector),
    /// A source was put out.
    PutOut(Vector),
}
