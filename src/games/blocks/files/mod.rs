//! The levels, moves and states of Blocks as text.

mod built_in;
mod level_file;
mod notation;
mod stack_text;
mod state_json;

/// The version of the level file that is written, which is the newest that can be read.
pub(crate) const VERSION: u64 = 1;
