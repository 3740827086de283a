//! Packs: levels in playing order, with the chapters and story cards between them.

mod contents;
mod file;
#[cfg(test)]
mod tests;

pub(crate) use contents::{Entry, LevelPath, Pack};
