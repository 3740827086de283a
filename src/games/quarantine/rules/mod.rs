//! The rules of Quarantine Mission. The players' characters, the *officers*, clear a college of
//! enemies, the *infected*. Each level is one *floor* of it.
//!
//! Distances are in cells and times are in steps, of which there are sixty to a second. `state`
//! holds a floor in play, and `step` advances it by calling on `movement`, `combat`, `doors` and
//! `hunting`. `light` says what can be seen when a floor's `ruleset` is a *blackout*.
//! `scent`, `crowd` and `clearance` let `hunting` move hundreds of the infected quickly.

mod check;
mod clearance;
mod combat;
mod crowd;
mod doors;
mod event;
mod game;
mod hunting;
mod infected;
mod input;
mod level;
mod light;
mod movement;
mod officer;
mod ruleset;
mod scent;
mod state;
mod step;
#[cfg(test)]
mod tests;
mod weapon;

pub(crate) use combat::Action;
pub(crate) use event::Event;
pub(crate) use game::Quarantine;
pub(crate) use infected::{Activity, Infected};
pub(crate) use input::{Controls, Input, Squad};
pub(crate) use level::{Breed, Level, Look, Prop, Role, Thing};
pub(crate) use light::Lamp;
pub(crate) use officer::{Character, Officer};
pub(crate) use ruleset::Ruleset;
pub(crate) use state::{Ending, State, Survivor};

/// The divisor that turns a speed in cells a second into cells a step.
const STEPS_PER_SECOND: f32 = 60.0;
