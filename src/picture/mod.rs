//! Pictures of levels and games, drawn without a graphics driver.
//!
//! A game describes its look through [`Art`], as flat [`Shape`]s measured in cells. A [`Picture`]
//! of those can be written as PNG or SVG, and a sequence of them as a GIF.

mod animation;
mod art;
mod colours;
mod detail;
mod format;
mod gif_frame;
mod pen;
pub(crate) mod people;
mod quantise;
mod raster;
pub(crate) mod room_note;
mod scene;
mod shape;
mod svg;
pub(crate) mod xml;

pub(crate) use animation::{MAX_FRAMES, Tempo, encode_gif};
pub(crate) use art::Art;
pub(crate) use colours::{
    Colour, DANGER, FADED, FLOOR, GOLD, PLAYERS, VIOLET, WALL, hex, mixed, shaded,
};
pub(crate) use detail::{Detail, DetailLimits};
pub(crate) use format::PictureFormat;
pub(crate) use pen::Pen;
pub(crate) use raster::{CELL_SIZE_KEY, PictureError, encode_png};
pub(crate) use scene::Picture;
pub(crate) use shape::{GLOW_FALLOFF, Outline, Point, Shape};
