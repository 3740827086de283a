//! The scenery beside a track: gravel, barriers, pits, stands and trees.
//!
//! It follows from the track alone, and keeps off the road. It is laid out once, and a frame then
//! paints only what is in view. It is no part of the rules.

mod buildings;
mod layout;
mod run_off;
mod shapes;
mod site;
#[cfg(test)]
mod tests;
mod trees;

pub(crate) use layout::Scenery;
