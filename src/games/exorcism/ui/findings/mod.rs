//! What the bots, the pinned games and the overlays say about a level, worked out in the
//! background. An *overlay* is a map that is laid over the room.

mod fairness;
mod legend;
mod overlay_selector;
mod overlays;
mod pin_list;
mod player_maps;
mod rating_meter;
mod simulation;
mod what_if;

pub(super) use fairness::show_fairness;
pub(super) use legend::Legend;
pub(super) use overlay_selector::show_overlay_selector;
pub(super) use overlays::{OverlaySubject, Overlays};
pub(super) use pin_list::{add_pin, find_breaks, show_pin_list};
pub(super) use player_maps::PlayerMaps;
pub(super) use rating_meter::RatingMeter;
pub(super) use simulation::Simulation;
pub(super) use what_if::{WhatIfOverlay, WhatIfQuestion};
