//! The solver and the bots of Four in a Row, built on its rules.

mod bits;
mod bot;
mod columns;
mod forecast;
mod interface;
mod lookahead;
mod query;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use bot::Strength;
pub(crate) use columns::{ColumnSearch, ColumnValue};
pub(crate) use interface::BotOptions;
pub(crate) use query::{Finding, Query, Solution};
pub(crate) use solver::{BestMove, Solver};
