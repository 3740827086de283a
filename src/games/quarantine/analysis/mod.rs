//! The bot that plays Quarantine Mission, built on its rules.

mod bot;
mod interface;
#[cfg(test)]
mod tests;
