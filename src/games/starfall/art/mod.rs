//! Starfall as shapes. Pictures and the window draw the same ones.
//!
//! Lengths are in the units of the *sky*, the field of play, which is 320 wide and 360 high.

mod backdrops;
mod colours;
mod enemies;
mod falling_star;
mod picture;
mod player;
mod scene;

pub(crate) use backdrops::backdrop;
pub(crate) use colours::{DANGER, FLAME, FRIENDLY, enemy_colour, gift_colour};
pub(crate) use enemies::portrait;
pub(crate) use player::ship;
pub(crate) use scene::scene;
