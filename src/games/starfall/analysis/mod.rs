//! The bot of Starfall.

mod bot;
mod interface;
#[cfg(test)]
mod tests;

pub(crate) use bot::choose_input;
