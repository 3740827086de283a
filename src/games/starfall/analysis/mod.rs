//! Bots and searches for Starfall, built on its rules.

pub(crate) mod bot;

pub(crate) use bot::choose;
