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

use crate::analysis::{Example, HelpExamples};

impl HelpExamples for Quarantine {
    const EXAMPLES: &'static [Example] = &[Example::new(
        "convert map.tmx floor.ron --game quarantine",
        phrase!("quarantine-example-import"),
    )];
}
