//! Levels of any game, the packs and chains that they form, and the web pages made of those.
//!
//! The commands and the window share it, so it knows neither egui nor tabs.

mod any_level;
mod chain;
mod page;
mod parallel;
#[cfg(test)]
mod tests;

pub(crate) use any_level::{AnyLevel, LevelOf, Review, level_in, read_listed_file, unknown_game};
pub(crate) use chain::{Chain, Link};
pub(crate) use page::{Page, Refusal};
pub(crate) use parallel::{on_every_core, speak_on_every_core};
