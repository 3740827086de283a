//! Starfall: a ship against waves that fly in, form up and dive.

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
