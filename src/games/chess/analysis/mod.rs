//! Bots and searches for Chess, built on its rules.

pub(crate) mod bot;
mod interface;

pub(crate) use bot::choose;
