//! Players' attempts once they have been loaded into the editor, sorted by the level they are on.
//!
//! A *version* of a level is all that has one [`LevelKey`](super::records::LevelKey), and so plays
//! the same. A *player* is one file, or several that have an attempt in common.

mod checked;
mod figures;
mod library;
#[cfg(test)]
mod tests;

pub(crate) use checked::{AttemptFile, CheckedAttempt, KnownLevel, PlayedVersion};
pub(crate) use figures::Figures;
pub(crate) use library::{AttemptGroup, AttemptLibrary, LevelAttempts};
