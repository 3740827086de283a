//! What is remembered about the user: settings, stamps (named pieces of levels, to be placed
//! again), players, records of games played, and progress through packs.
//!
//! This layer has the data and the interfaces. It is pure: `storage` keeps them in files.

pub(crate) mod attempts;
mod game_settings;
mod level_finder;
pub(crate) mod programs;
pub(crate) mod progress;
pub(crate) mod records;
mod settings;
mod stamp_store;

pub(crate) use game_settings::{AnyGameSettings, GameSettings, NoSettings};
pub(crate) use level_finder::LevelFinder;
pub(crate) use settings::{LevelSource, Settings};
pub(crate) use stamp_store::{StampStore, StoredStamp};
