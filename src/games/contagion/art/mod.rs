//! The city, the dog, her food and her enemies as shapes, for both exported pictures and the window.
//!
//! A figure is drawn with a pen that has 20 units to a cell, from the figure's middle.

mod dog;
mod enemies;
mod food;
mod scene;
pub(crate) mod streets;
mod vehicles;

pub(crate) use dog::draw_dog;
pub(crate) use scene::{draw_thing, scene};

use crate::picture::Colour;

/// The colour of headlamps, traffic lights and the stars round a stunned enemy.
const AMBER: Colour = [0xFF, 0xC2, 0x3A];
