//! Chess's storage: its levels, moves and states as text.

mod import;
mod letters;
mod level;
mod notation;
mod pgn;
#[cfg(test)]
#[cfg(feature = "editor")]
mod tests;
