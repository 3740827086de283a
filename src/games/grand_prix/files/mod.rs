//! Grand Prix's tracks, moves and states as text.

mod built_in;
pub(crate) mod centre_line;
pub(crate) mod clip;
mod import;
mod level_file;
mod limits;
mod moves;
mod notation;
#[cfg(test)]
mod tests;
