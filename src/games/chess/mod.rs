//! Chess, on cozy-chess's move generator. Chess960 needs nothing more than its position.
//!
//! Chess960 is chess with the pieces of the first rank shuffled.

pub(crate) mod analysis;
pub(crate) mod art;
#[cfg(feature = "bench")]
pub mod bench;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod uci;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Chess;

use crate::analysis::{Example, HelpExamples};

impl HelpExamples for Chess {
    const EXAMPLES: &'static [Example] =
        &[Example::new("play chess", phrase!("chess-example-play"))];
}
