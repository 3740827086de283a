//! The bots of Blocks, and what is said about a player's games.

mod amateur;
mod bot;
mod interface;
pub(crate) mod lore;
mod metric;
mod pace;
#[cfg(feature = "editor")]
mod remarks;
mod simulation;
mod statistics;
#[cfg(test)]
mod tests;

use bot::Bot;
pub(crate) use metric::Metric;
pub(crate) use pace::Pace;
#[cfg(feature = "editor")]
pub(crate) use remarks::{Commentator, Remark};
pub(crate) use statistics::{Progress, Statistics};
