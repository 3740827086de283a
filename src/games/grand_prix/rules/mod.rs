//! The rules of Grand Prix: one or two racing cars on a closed track.
//!
//! Quantities are in metres, kilograms and seconds, unless their comments say otherwise.

mod attempt;
mod bridge;
mod car;
mod check;
mod collision;
mod crossing;
mod editing;
mod entry;
mod game;
mod input;
mod level;
mod marshal;
mod physics;
mod rule_set;
mod state;
mod station;
mod station_index;
mod step;
#[cfg(test)]
pub(super) mod test_support;
#[cfg(test)]
mod tests;
mod timing;
mod track;
mod units;

pub(crate) use attempt::Attempt;
pub(crate) use car::Car;
pub(crate) use check::Survey;
pub(crate) use crossing::Crossing;
pub(crate) use editing::Piece;
pub(crate) use entry::{Chassis, Downforce, Entry, Tyres};
pub(crate) use game::GrandPrix;
pub(crate) use input::{Controls, Grid, Input};
pub(crate) use level::{Knot, Level};
pub(crate) use marshal::{Offence, YELLOW_LIMIT};
pub(crate) use physics::{Limits, TIGHTEST_TURN};
pub(crate) use rule_set::RuleSet;
pub(crate) use state::State;
pub(crate) use station::Stretch;
pub(crate) use step::Event;
pub(crate) use timing::Lap;
pub(crate) use track::{KERB, SECTORS, Track, curvature};
pub(crate) use units::KMH;
