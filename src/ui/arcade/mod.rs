//! What the real-time games share: their keys, their camera, their visual effects, and the displays
//! and panels drawn over them.

mod availability;
pub(crate) mod camera;
mod cards;
mod driver;
pub(crate) mod effects;
pub(crate) mod hud;
mod keys;
mod lobby;
mod screen;
pub(crate) mod story;

pub(crate) use availability::{can_run, can_run_with_second_player, offers};
pub(crate) use cards::show_state_notice;
pub(crate) use driver::Arcade;
pub(crate) use effects::Effects;
pub(crate) use hud::readout;
pub(crate) use keys::StepKeys;
pub(crate) use lobby::Lobby;
pub(crate) use screen::play_screen;
