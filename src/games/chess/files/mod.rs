//! Chess's levels, moves and states as text, and the importers of other programs' files.

mod import;
mod letters;
mod level;
mod notation;
mod pgn;
#[cfg(test)]
#[cfg(feature = "editor")]
mod tests;
