//! The rules of Starfall: its levels, its games in progress, and the checks on a level.
//!
//! Time is counted in steps of a sixtieth of a second, and distance in the units of [`FIELD`].

mod backdrop;
mod check;
mod collision;
mod curve;
mod enemy;
mod enemy_fire;
mod event;
mod falling_star;
mod field;
mod flight;
mod game;
mod input;
mod level;
mod schedule;
mod ship;
mod shot;
mod state;
mod step;
#[cfg(test)]
pub(super) mod tests;
mod track;
mod wave;

pub(crate) use backdrop::Backdrop;
pub(crate) use curve::{Curve, CurvePoint};
pub(crate) use enemy::{Enemy, Flight};
pub(crate) use event::Event;
pub(crate) use falling_star::FallingStar;
pub(crate) use field::{FIELD, SLOT_SPACING, SLOTS, slot_centre};
pub(crate) use game::Starfall;
pub(crate) use input::Input;
pub(crate) use level::Level;
pub(crate) use ship::Ship;
pub(crate) use state::State;
pub(crate) use track::Track;
pub(crate) use wave::{Gift, Kind, Wave};
