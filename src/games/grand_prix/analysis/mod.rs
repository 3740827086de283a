//! Bots and searches for Grand Prix, built on its rules.

pub(crate) mod bot;
pub(crate) mod ghost;
mod interface;
pub(crate) mod line;
pub(crate) mod plan;

pub(crate) use bot::Bot;
pub(crate) use ghost::Ghost;
pub(crate) use line::Line;
pub(crate) use plan::Plan;
