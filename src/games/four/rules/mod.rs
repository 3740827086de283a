//! The rules of Four in a Row: discs fall down columns, and the first player to make a line wins.

mod board;
mod check;
mod detectors;
mod game;
mod level;
mod state;
#[cfg(test)]
pub(super) mod tests;

pub(crate) use board::{Board, Slot};
pub(crate) use detectors::Detector;
pub(crate) use game::Four;
pub(crate) use level::Level;
pub(crate) use state::{Column, State};
