//! Import of grids from spreadsheets, with commas, semicolons, tabs, bars or spaces between cells.

mod cell;
mod read;
mod row;
mod separator;
#[cfg(test)]
mod tests;

pub(super) use read::read;
pub(super) use separator::detect_separator;
