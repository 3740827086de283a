//! The city, the dog, her food and her enemies as shapes, for both exported pictures and the window.
//!
//! A figure is drawn with a pen that has 20 units to a cell, from the figure's middle.

mod colossus;
mod dog;
mod enemies;
mod food;
mod scene;
pub(crate) mod streets;
#[cfg(test)]
mod tests;
mod vehicles;
mod warnings;

pub(crate) use dog::draw_dog;
pub(crate) use scene::{draw_thing, scene};
pub(crate) use warnings::draw_warnings;

use crate::picture::Colour;

/// The colour of headlamps, traffic lights and the stars round a stunned enemy.
const AMBER: Colour = [0xFF, 0xC2, 0x3A];
/// The colour of the inside of the dog's mouth.
const MOUTH: Colour = [0x5A, 0x12, 0x22];
