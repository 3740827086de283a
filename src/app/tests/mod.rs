//! The whole app, driven through its real widgets with no display.

pub(crate) mod arcade;
mod attempts;
mod choosing_language;
mod commands;
mod console;
mod console_languages;
pub(crate) mod driver;
mod duplicating;
mod frozen;
mod home;
mod in_play;
mod level_words;
mod pack_play;
mod screens;
mod system;
mod tab_bar;
mod web_pages;
mod window_languages;
