//! What the games of a level are compared by: their points or their time.

use crate::{
    engine::{
        Outcome,
        wording::{format_milliseconds, group_digits},
    },
    language::{Message, decimal},
};

/// The quantity by which the games of a level are compared. A game's *result* is its amount of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Metric {
    /// The score, of which more is better.
    Points,
    /// The milliseconds that a win took, of which fewer are better. A loss has no result.
    Time,
}

impl Metric {
    /// Returns the metric of the level that a game was played on.
    pub fn of(outcome: &Outcome) -> Self {
        let is_timed = outcome.figure(Outcome::TIME).or(outcome.figure(Outcome::UNTIMED)).is_some();
        if is_timed { Self::Time } else { Self::Points }
    }

    /// Returns a game's result, or `None` for a loss against the clock.
    pub fn result(self, outcome: &Outcome) -> Option<i64> {
        match self {
            Self::Points => Some(outcome.score),
            Self::Time => outcome.figure(Outcome::TIME),
        }
    }

    /// Converts a rise in the result to how much better that is. It is negative if it is worse.
    pub fn gain(self, rise: f64) -> f64 {
        match self {
            Self::Points => rise,
            Self::Time => -rise,
        }
    }

    /// Returns the better of two results.
    pub fn better(self, one: i64, other: i64) -> i64 {
        match self {
            Self::Points => one.max(other),
            Self::Time => one.min(other),
        }
    }

    /// Writes a result, such as `3,050` or `1:07.250`.
    pub fn format(self, result: f64) -> String {
        match self {
            Self::Points => group_digits(result.round() as usize),
            Self::Time => format_milliseconds(result.round() as u32),
        }
    }

    /// Writes the size of a difference between results, such as `250 points` or `0.35 seconds`. It
    /// is never rounded to nothing.
    pub fn format_gap(self, gap: f64) -> Message {
        match self {
            Self::Points => {
                message!("blocks-count-points", count = gap.abs().round().max(1.0) as usize)
            }
            Self::Time => {
                message!("blocks-gap-seconds", seconds = decimal((gap.abs() / 1000.0).max(0.01), 2))
            }
        }
    }
}
