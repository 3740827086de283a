//! Import of a room from a PNG picture, in which dark is wall and pixel art may be scaled up.

mod bitmap;
mod read;
mod rough_grid;
mod shades;

pub(super) use read::read;
