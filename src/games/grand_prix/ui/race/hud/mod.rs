//! The head-up display over a race: times, speed, tyres, flags, the map and the starting lights.

mod banners;
mod gauges;
mod layout;
mod lights;
mod map;
mod plate;
mod times;

pub(super) use banners::Banners;
pub(super) use layout::Hud;
pub(super) use lights::paint_start_lights;
