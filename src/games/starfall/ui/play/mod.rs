//! The playtest: a game in the sky, played by keys, by mouse or by the bot.

mod controls;
mod effects;
mod hud;
mod scene;
mod view;

pub(super) use view::PlayView;
