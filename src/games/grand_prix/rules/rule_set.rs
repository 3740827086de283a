//! The two sets of rules that a track may be raced under.

use serde::{Deserialize, Serialize};

/// The rules of a track's races. The variants' names are in level files, so they never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RuleSet {
    /// Speeding under a yellow flag is penalised, a lap counts even if the car left the track, and
    /// the tyres differ little.
    #[default]
    #[serde(alias = "classic")]
    Classic,
    /// A yellow flag holds the car to its limit, a lap on which the car left the track sets no
    /// time, and the tyres differ by seconds a lap.
    #[serde(alias = "modern")]
    Modern,
}
