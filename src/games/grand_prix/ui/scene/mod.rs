//! The track and the cars, as they are painted from above in the editor and in a race.

mod bridge;
mod car;
mod geometry;
mod grounds;
mod guides;
mod layer;
mod scenery;
mod track;

pub(super) use car::{CarPose, paint_car};
pub(super) use geometry::visible_stations;
pub(super) use grounds::paint_grounds;
pub(super) use guides::{paint_braking_boards, paint_racing_line};
pub(super) use layer::Layer;
pub(super) use scenery::Scenery;
pub(super) use track::paint_road;
