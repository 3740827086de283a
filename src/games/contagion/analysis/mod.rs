//! Bots and searches for Canine Contagion, built on its rules.

pub(crate) mod bot;

pub(crate) use bot::Bot;
