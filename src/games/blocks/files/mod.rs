//! The levels, moves and states of Blocks as text.

mod built_in;
mod level_file;
mod notation;
pub(super) mod stack_text;
mod state_json;
