//! Whole levels from a seed: a room, a ghost on patrol, and spawns from which it can be hunted.

mod drafts;
mod patrol;
mod recipe;
mod spawns;
#[cfg(test)]
mod tests;

pub(crate) use drafts::LARGEST_MEASURED;
pub(crate) use recipe::{Difficulty, Recipe, Style};
