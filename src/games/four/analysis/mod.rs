//! The solver and the bots of Four in a Row, built on its rules.

mod bits;
mod book;
#[cfg(any(test, feature = "bench"))]
mod book_making;
mod bot;
mod columns;
mod cores;
mod forecast;
mod interface;
mod lookahead;
mod memory;
mod query;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

#[cfg(feature = "bench")]
pub(crate) use book_making::Plan;
pub(crate) use bot::Strength;
pub(crate) use columns::{ColumnSearch, ColumnValue};
pub(crate) use memory::Memory;
pub(crate) use query::{Finding, Query, Solution};
pub(crate) use solver::{BestMove, Solver};
