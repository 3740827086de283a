//! Bots and searches for Four in a Row, built on its rules.

pub(crate) mod bits;
pub(crate) mod bot;
mod interface;
pub(crate) mod solver;

pub(crate) use bot::{Strength, choose};
pub(crate) use solver::Solver;
