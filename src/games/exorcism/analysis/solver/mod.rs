//! The solver, which finds the fewest steps that end a round, and the questions built on it.

mod budget;
mod facings;
mod floor;
mod last_chance;
mod layer;
mod line;
mod lookahead;
mod prospects;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod threats;
mod what_if;
mod win_map;

pub(crate) use budget::Budget;
pub(crate) use last_chance::{LastChance, last_chance};
pub(crate) use line::{Chain, ChainEnd, Line, LineQuery, LineSolution};
pub(super) use lookahead::{HORIZON, Outlook, look_ahead};
pub(crate) use prospects::{Prospect, Prospects, Start};
pub use solve::Solution;
pub(super) use what_if::cells_that_matter;
pub(crate) use what_if::{Change, Steps, WhatIf};
pub(crate) use win_map::steps_to_win;
