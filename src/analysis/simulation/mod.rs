//! Judging a real-time level by letting bots play it, at three skills and with human failings.
//!
//! A game says what that needs through [`Simulated`]. A [`Trial`] is a run of games at one skill,
//! and a [`Report`] is how they went. A *setback* is a moment of trouble that need not end a game,
//! such as a wound. Everything here is seeded, so a level always gets the same verdict.

mod interface;
mod meter;
mod playing;
mod rating;
mod report;
mod skill;
mod study;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use interface::Simulation;
pub(crate) use playing::Simulated;
pub(crate) use rating::Rating;
pub(crate) use report::{Ending, Failure, PlayedGame, Report, Reserve, Spot};
pub(crate) use skill::{Lapses, Skill};
pub(crate) use trial::Trial;
