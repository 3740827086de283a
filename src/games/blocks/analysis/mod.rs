//! Bots and searches for Blocks, built on its rules.

pub(crate) mod bot;
mod interface;
pub(crate) mod lore;
pub(crate) mod puzzle;
pub(crate) mod reach;
pub(crate) mod remark;
pub(crate) mod statistics;

pub(crate) use bot::Bot;
pub(crate) use puzzle::Answer;
pub(crate) use remark::remark;
pub(crate) use statistics::{Progress, Statistics};
