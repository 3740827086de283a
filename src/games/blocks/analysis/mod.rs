//! The bot of Blocks, and what is said about a player's games.

mod bot;
mod interface;
pub(crate) mod lore;
mod remark;
mod statistics;
#[cfg(test)]
mod tests;

use bot::Bot;
pub(crate) use remark::remark;
pub(crate) use statistics::{Progress, Statistics};
