//! The levels, moves and states of Starfall as text.

mod built_in;
mod level_file;
mod notation;
mod state_json;

/// The version of the level file that is written, which is the newest that can be read.
pub(crate) const VERSION: u64 = 1;
