//! Imports the maps of the Tiled editor, as XML (`.tmx`) or JSON (`.tmj`).

mod appearance;
mod frame;
mod instance;
mod layers;
mod map;
mod model;
mod objects;
mod shapes;
mod tile_layers;
mod tilesets;
mod xml;

pub(super) use map::read;
