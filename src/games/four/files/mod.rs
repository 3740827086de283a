//! Four in a Row's levels, moves and states as text.

mod board;
mod level;
mod notation;
mod shipped;

/// The version of the level file that is written, and the newest that is read.
pub(crate) const VERSION: u64 = 1;
