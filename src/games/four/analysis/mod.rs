//! The solver and the bots of Four in a Row, built on its rules.

mod bits;
mod bot;
mod forecast;
mod interface;
mod lookahead;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use bot::{Strength, choose};
pub(crate) use solver::{BestMove, Solver};
