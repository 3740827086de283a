//! Computer driving: the racing line, the lap simulator, the bot, and recorded laps to race
//! against.

mod bot;
mod failings;
mod ghost;
mod ideal_lap;
mod interface;
mod line;
mod medals;
mod plan;
mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use bot::Bot;
pub(crate) use ghost::{Ghost, GhostPose};
pub(crate) use ideal_lap::{CarChoice, IdealLap};
pub(crate) use line::Line;
pub(crate) use medals::MedalTimes;
pub(crate) use plan::Plan;
