//! The surface that a room is drawn on: its camera, and the pointer and keys turned into gestures.

mod camera;
mod gesture;
mod heat;
mod mask_layer;
mod minimap;
mod room_art;
mod room_view;
mod scene;
mod shape_mesh;
mod surface;

pub(crate) use camera::View;
pub(crate) use gesture::{Gesture, Spot};
pub(crate) use heat::{HeatLayer, HeatMap};
pub(crate) use mask_layer::MaskLayer;
pub(crate) use minimap::{Minimap, RoomThumbnail};
pub(crate) use room_art::RoomArt;
pub(crate) use room_view::RoomView;
pub(crate) use scene::Scene;
pub(crate) use surface::{Canvas, InputOptions};
