//! Canine Contagion: an infected dog eats her way through a city, and grows.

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

pub(crate) use rules::Contagion;

use crate::analysis::HelpExamples;

impl HelpExamples for Contagion {}
