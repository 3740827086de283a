//! The levels, moves and states of Starfall as text.

mod built_in;
#[cfg(feature = "editor")]
pub(super) mod clipboard;
mod level_file;
mod notation;
mod state_json;
#[cfg(test)]
mod tests;
