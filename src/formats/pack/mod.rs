//! Packs: levels in playing order, with the chapters and story cards between them.

mod contents;
mod file;
mod level_path;
mod problems;
#[cfg(test)]
mod tests;

pub(crate) use contents::{Entry, Pack};
pub(crate) use level_path::LevelPath;
pub(crate) use problems::{
    first_listings, no_levels_error, repeat_warning, unreadable_level_error, unwinnable_warning,
};
