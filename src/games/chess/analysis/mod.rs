//! Bots and searches for Chess, built on its rules.

pub(crate) mod bot;

pub(crate) use bot::choose;
