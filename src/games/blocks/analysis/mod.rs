//! The bots of Blocks, and what is said about a player's games.

mod amateur;
mod bot;
mod interface;
pub(crate) mod lore;
mod remark;
mod simulation;
mod statistics;
#[cfg(test)]
mod tests;

use bot::Bot;
pub(crate) use remark::remark;
pub(crate) use statistics::{Progress, Statistics};
