//! The chess bot, built on the rules.

mod bot;
mod interface;
#[cfg(test)]
mod tests;

pub(crate) use bot::choose;
