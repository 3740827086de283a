//! Grand Prix: one or two racing cars on a closed track, in metres, kilograms and seconds.

pub(crate) mod analysis;
mod art;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::GrandPrix;

use crate::analysis::{Example, HelpExamples};

impl HelpExamples for GrandPrix {
    const EXAMPLES: &'static [Example] = &[
        Example::new("new grand-prix track.ron", phrase!("grand-prix-example-new")),
        Example::new("solve track.ron --downforce low", phrase!("grand-prix-example-solve")),
    ];
}
