//! Whole levels from a seed: a room, a ghost on patrol, and spawns from which it can be hunted.

mod choosing;
mod drafts;
mod guards;
mod mending;
mod patrol;
mod recipe;
mod spawns;
#[cfg(test)]
mod tests;

pub(crate) use choosing::NoLevel;
pub(crate) use recipe::{Difficulty, Recipe, Style};
