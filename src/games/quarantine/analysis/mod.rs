//! The bots that play Quarantine Mission, built on its rules.

mod bot;
mod classic_bot;
mod footwork;
mod interface;
mod route;
mod tactics;
#[cfg(test)]
mod tests;
