//! Tiled's maps, as XML or JSON.

mod layers;
mod map;
mod model;
mod objects;
mod tilesets;
mod xml;

pub(super) use map::read;
