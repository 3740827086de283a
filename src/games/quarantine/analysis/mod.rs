//! Bots and searches for Quarantine Mission, built on its rules.

pub(crate) mod bot;
mod interface;

pub(crate) use bot::Bot;
