//! Blocks: pieces of four cells fall into a well, and full rows vanish.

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

pub(crate) use rules::Blocks;

use crate::{analysis::HelpExamples, formats::import::Imports};

impl HelpExamples for Blocks {}

impl Imports for Blocks {}
