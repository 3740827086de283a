//! Talking to an outside engine in the Universal Chess Interface (UCI).
//!
//! An engine is a program that reads commands and prints replies, one on each line. It is not
//! trusted: every wait has a limit, and every move is checked against the rules.

mod client;
mod effort;
mod failure;
mod notation;
mod options;
mod reports;
mod search;
#[cfg(test)]
pub(super) mod tests;

pub(crate) use client::{Client, Findings};
pub(crate) use effort::{Effort, EngineLevel};
pub(crate) use search::Search;
