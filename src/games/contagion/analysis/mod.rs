//! The bot that plays Canine Contagion, built on its rules.

mod bot;
mod habits;
mod interface;
mod simulation;
#[cfg(test)]
mod tests;
