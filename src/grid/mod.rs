//! Cells, directions, rooms, shapes and connectivity.
//!
//! This layer uses no files, clock or global state. *Reading order* means row by row from the top,
//! and from left to right within a row.

mod area;
mod band;
mod cell;
mod chokepoints;
mod counts;
mod flow_field;
mod layout;
pub(crate) mod layouts;
mod mask;
mod movement;
mod openings;
mod orientation;
mod patch;
mod regions;
mod resize;
mod room;
mod route;
pub(crate) mod shapes;
mod survey;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use area::{Area, Size};
pub(crate) use band::set_bits;
pub use cell::{Cell, Direction, Pose};
pub(crate) use counts::Counts;
pub(crate) use flow_field::FlowField;
pub(crate) use layout::Layout;
pub(crate) use mask::Mask;
pub(crate) use openings::Openings;
pub(crate) use orientation::Orientation;
pub(crate) use patch::RoomDiff;
pub(crate) use regions::Regions;
pub(crate) use resize::Resize;
pub(crate) use room::{MAX_SIDE, Room, Tile};
pub(crate) use route::Distances;
pub(crate) use survey::{MAX_LAYOUT_SIDE, MAX_THINGS};
pub(crate) use symmetry::Symmetry;
