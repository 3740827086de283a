//! Bots and searches for Starfall, built on its rules.

pub(crate) mod bot;
mod interface;

pub(crate) use bot::choose;
