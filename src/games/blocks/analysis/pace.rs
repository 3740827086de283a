//! How quickly pieces are placed.

use std::{fmt, iter::Sum};

use crate::{
    engine::{Outcome, TICKS_PER_SECOND},
    games::blocks::rules::{State, figure},
    language::{Value, decimal},
};

/// Some pieces and the steps that they took. It is displayed as pieces per second, such as `1.25`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pace {
    pieces: f64,
    ticks: f64,
}

impl Pace {
    /// Returns the pace of a game so far.
    pub fn of_state(state: &State) -> Self {
        Self { pieces: state.tally.pieces.into(), ticks: state.ticks.into() }
    }

    /// Returns the pace of a stored game.
    pub fn of_outcome(outcome: &Outcome) -> Self {
        let count = |name| outcome.figure(name).unwrap_or(0).max(0) as f64;
        Self { pieces: count(figure::PIECES), ticks: count(figure::TICKS) }
    }

    /// Returns the pieces per second, which are 0 until a step has been played.
    pub fn per_second(self) -> f64 {
        if self.ticks > 0.0 { self.pieces * f64::from(TICKS_PER_SECOND) / self.ticks } else { 0.0 }
    }

    /// Returns the pieces per second as they are written.
    pub fn value(self) -> Value {
        decimal(self.per_second(), 2)
    }
}

/// The pace of several games is that of all their pieces in all their time.
impl Sum for Pace {
    fn sum<I: Iterator<Item = Self>>(paces: I) -> Self {
        paces.fold(Self::default(), |total, pace| Self {
            pieces: total.pieces + pace.pieces,
            ticks: total.ticks + pace.ticks,
        })
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
