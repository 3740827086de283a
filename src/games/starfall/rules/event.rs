//! What a step reports, for sounds and effects.
//!
//! A *wave* is a group of enemies, and the *formation* is the grid in which they line up. The sky,
//! or field of play, is *clear* when no enemy is left.

use super::{
    enemy::Enemy,
    wave::{Gift, Kind},
};
use crate::engine::Vector;

/// Something that happened in a step.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    /// The ship fired.
    Fired,
    /// One or more enemies fired.
    EnemyFired,
    /// A wave was launched.
    WaveLaunched {
        /// Its number from 1. It goes on rising when an endless level begins again.
        number: usize,
        kind: Kind,
        /// Whether it is the level's first wave, or one that waits for the sky to be clear.
        waited: bool,
    },
    /// One or more enemies left the formation to attack the ship.
    Dived,
    /// The ship has lingered, and the warning of a falling star began.
    StarSighted,
    /// That star began to fall.
    StarFell,
    /// A shot or a star struck an enemy here, and did not destroy it.
    Hit(Vector),
    /// An enemy was destroyed.
    Destroyed { enemy: Enemy, points: u64 },
    /// The ship caught a power-up, or its score earned a life.
    Collected(Gift),
    /// The ship's shield took a hit.
    ShieldLost,
    /// The ship lost a life here.
    ShipLost(Vector),
}
