//! Simulated players, and what their games say about a level.

mod bot;
mod farming;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use bot::{Bot, Skill};
pub(crate) use farming::Farm;
pub(crate) use trial::{Report, Trial};
