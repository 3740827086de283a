//! Canine Contagion's cities, moves and states as text.

mod built_in;
mod level_file;
mod level_info;
mod notation;
mod state_json;

/// The version of the level file that this program writes, and the newest that it reads.
pub(crate) const VERSION: u64 = 1;
