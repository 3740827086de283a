//! The looks: themes that draw a room as a crypt, a chapel, a garden or a library, by night.
//!
//! Each cell is drawn from its own coordinates and from which cells near it are free, so painting
//! one cell changes nothing farther than [`REACH`] from it. In every look the floor is dark and
//! flat, and all that is light or has height stands on an occupied cell.

mod brush;
mod chapel;
mod crypt;
mod dice;
mod garden;
mod library;
mod light;
mod masonry;
mod props;
mod room;
mod site;
mod style;
#[cfg(test)]
mod tests;

pub(crate) use light::{REACH, beam_band, beam_glow, lanterns};
pub(crate) use room::{flat_colours, layers, picture};
