//! The `.attempts` file: one player's games on the levels of one web page.

mod file;
mod list;
#[cfg(test)]
mod tests;

pub(crate) use list::{Attempt, Attempts, Ending, PlayedLevel};
