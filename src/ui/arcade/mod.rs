//! What the real-time games share: their keys, their clock, their effects and their cards.

mod availability;
mod cards;
mod driver;
pub(crate) mod follow;
pub(crate) mod hud;
mod keys;
mod lobby;
mod screen;
mod sparks;
pub(crate) mod story;

pub(crate) use availability::{can, can_with_second, offers};
pub(crate) use cards::{announce, game_over};
pub(crate) use driver::Arcade;
pub(crate) use hud::figure;
pub(crate) use keys::Sample;
pub(crate) use lobby::Lobby;
pub(crate) use screen::{frame, watch_button};
pub(crate) use sparks::Sparks;
