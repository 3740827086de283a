//! The bot of Starfall.

mod bot;
mod interface;
#[cfg(test)]
mod tests;

use bot::choose_input;
