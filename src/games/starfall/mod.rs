//! Starfall: a shooter in which waves of enemies fly in, line up in a grid, and dive at the
//! player's ship.

mod analysis;
mod art;
#[cfg(feature = "bench")]
pub mod bench;
mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Starfall;

use crate::{analysis::HelpExamples, formats::import::Imports};

impl HelpExamples for Starfall {}

impl Imports for Starfall {}
