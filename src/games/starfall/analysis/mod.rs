//! The bots of Starfall.

mod bot;
mod interface;
mod pilot;
#[cfg(test)]
mod tests;

use bot::choose_input;
