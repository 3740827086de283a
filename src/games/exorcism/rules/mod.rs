//! The rules of Exorcism, in which every kill adds a ghost that replays the killer.
//!
//! A round ends when a player shoots the newest ghost, called the special ghost. That player's
//! actions become the [`Tape`] of a new ghost, and everybody begins again. The game is over when
//! the ghosts have shot every player in one round, or when the round of the level's [`Goal`] ends.

mod action;
mod actor;
mod actor_group;
mod beam;
pub(crate) mod check;
mod danger;
mod event;
mod game;
mod ghost;
mod ghost_number;
mod goal;
mod level;
mod level_scripts;
mod look;
mod pin;
mod pin_playback;
mod placement;
mod player;
pub(crate) mod reroute;
mod roster;
mod schedule;
pub(crate) mod script;
mod state;
mod tape;
#[cfg(test)]
pub(crate) mod tests;

pub use action::{Action, Input};
pub(crate) use actor::{Actor, GhostId, Guard};
pub(crate) use actor_group::{ActorGroup, Adjustments};
pub(crate) use beam::Beam;
pub(crate) use event::Event;
pub use event::Refusal;
pub(crate) use game::Exorcism;
pub use ghost::Ghost;
pub(crate) use ghost_number::GhostNumber;
pub(crate) use goal::Goal;
pub use level::Level;
pub(crate) use level::{MAX_PLAYERS, Placement, PlayerCount};
pub(crate) use level_scripts::LevelScripts;
pub(crate) use look::Look;
pub(crate) use pin::{Milestones, Pin};
pub use player::Player;
pub use state::State;
pub(crate) use tape::{CyclePosition, Leg, Tape};
