//! How far each player has got in packs.
//!
//! Progress belongs to levels and not to packs: it is a list of *marks*, one for each level that
//! the player has reached. A pack finds its marks by recognising its levels, so it may be renamed,
//! reordered and moved.

mod achievement;
mod book;
mod marks;
mod matching;
#[cfg(test)]
mod tests;

pub(crate) use achievement::{Achievement, Measure};
pub(crate) use book::{ProgressBook, ProgressStore};
pub(crate) use marks::{Mark, Progress};
pub(crate) use matching::LevelId;
