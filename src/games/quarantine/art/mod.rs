//! The game's people and things as shapes, for both exported pictures and the window.
//!
//! A figure is drawn with a pen that has 20 units to a cell, from the figure's middle.

mod fixtures;
mod infected;
mod people;
mod scene;
mod supplies;

pub(crate) use infected::INFECTED_SKIN;
pub(crate) use scene::{draw_thing, scene};

use crate::picture::Colour;

/// The colour of door handles, keys and cartridges.
const BRASS: Colour = [0xFF, 0xD4, 0x4A];
/// The green of exit signs and first-aid kits.
const SAFETY_GREEN: Colour = [0x2E, 0x9E, 0x5B];
