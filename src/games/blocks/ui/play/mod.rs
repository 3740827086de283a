//! The playtest: a game in the well, played by keys or by the bot.

mod controls;
mod effects;
mod ending;
mod hud;
mod scene;
mod speed_card;
mod start;
mod view;

pub(super) use view::PlayView;
