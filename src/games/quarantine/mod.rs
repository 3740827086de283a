//! Quarantine Mission: one or two players clear a college of infected people, a storey at a time.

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

pub(crate) use rules::Quarantine;

use crate::{analysis::HelpExamples, formats::import::Imports};

impl HelpExamples for Quarantine {}

impl Imports for Quarantine {}
