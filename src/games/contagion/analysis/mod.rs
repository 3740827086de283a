//! The bot that plays Canine Contagion, built on its rules.

mod bot;
mod interface;
#[cfg(test)]
mod tests;
