//! Four in a Row: discs fall down columns, and the first to make a line wins.

pub(crate) mod analysis;
mod art;
#[cfg(feature = "bench")]
pub mod bench;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Four;

use crate::{analysis::HelpExamples, formats::import::Imports};

impl HelpExamples for Four {}

impl Imports for Four {}
