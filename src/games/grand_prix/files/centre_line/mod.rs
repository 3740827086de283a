//! A track as a CSV table of its centre line, with the width to each side.
//!
//! Lengths are in metres. The table's y runs upwards, and a level's downwards.

mod cells;
mod columns;
mod knots;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
