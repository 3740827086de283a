//! The track and the cars, as they are painted from above in the editor and in a race.

mod car;
mod geometry;
mod grounds;
mod guides;
mod track;

pub(super) use car::{CarPose, paint_car};
pub(super) use guides::{paint_braking_boards, paint_racing_line};
pub(super) use track::paint_track;
