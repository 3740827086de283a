//! Bots and searches for Canine Contagion, built on its rules.

pub(crate) mod bot;
mod interface;

pub(crate) use bot::Bot;
