//! What is drawn behind the game.
//!
//! Lengths are in the units of the *sky*, the field of play, which is 320 wide and 360 high. Shapes
//! may reach beyond it, and are clipped. A backdrop is dark, so that enemies and shots stand out,
//! and has few and flat colours, so that it fits the palette of a GIF.

mod aurora;
mod dawn;
mod honeycomb;
mod parts;
mod rings;
#[cfg(test)]
mod tests;

use crate::{
    games::starfall::rules::{Backdrop, FIELD},
    picture::{Colour, Shape, hex},
};

/// The colour of empty space.
const NIGHT: Colour = hex(0x080A1C);

/// Returns the shapes of a backdrop, as it has moved on after some steps of a game.
pub(crate) fn backdrop(backdrop: Backdrop, steps: f32) -> Vec<Shape> {
    match backdrop {
        Backdrop::Stars => {
            let mut shapes = vec![Shape::rectangle([0.0; 2], FIELD.into(), NIGHT)];
            shapes.extend(parts::streaming_stars(steps));
            shapes
        }
        Backdrop::Dawn => dawn::draw(steps),
        Backdrop::Rings => rings::draw(steps),
        Backdrop::Honeycomb => honeycomb::draw(steps),
        Backdrop::Aurora => aurora::draw(steps),
    }
}
