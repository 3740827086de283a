//! A track as a CSV table of its centre line, with the width to each side.
//!
//! Lengths are in metres. The table's y runs upwards, and a level's downwards.

mod by_heading;
mod by_numbers;
mod cells;
mod heading;
mod knots;
mod numbers;
mod read;
mod rows;
mod shape;
mod table;
#[cfg(test)]
mod tests;
mod thousands;
mod units;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;
