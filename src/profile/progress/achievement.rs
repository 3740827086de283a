//! A player's result on one level, and how two results are compared.
//!
//! A level's *par* is the number of steps that its medals are measured against.

use std::{cmp::Reverse, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Medal, Outcome, wording::format_milliseconds},
    profile::records::LevelKey,
};

/// The result of a finished game. Its fields' names are in the progress file, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Achievement {
    /// The hash of the level as it was when the game was played. Another key means another version.
    pub key: LevelKey,
    /// Whether a person won. On a level that need not be won, any finished game counts.
    pub is_won: bool,
    /// The medal that the game earned, if it earned one.
    pub medal: Option<Medal>,
    /// The number that the game is ranked by, or `None` if it is only won or lost.
    pub measure: Option<Measure>,
}

impl Achievement {
    /// Returns the better of this and a later result, with the better of their two medals. If the
    /// level has been edited between them, it returns the later one, however poor.
    pub(super) fn or_better(self, later: Self) -> Self {
        if later.key != self.key {
            return later;
        }
        let merit = |result: Self| (result.is_won, result.measure.map(Measure::merit));
        let better = if merit(later) > merit(self) { later } else { self };
        Self { medal: self.medal.into_iter().chain(later.medal).min(), ..better }
    }

    /// Returns the result's medal on a level that now has this par: the one that it earned, or a
    /// better one if the par has since been raised.
    pub fn medal_at(self, par: Option<usize>) -> Option<Medal> {
        let by_par = match (self.measure, par) {
            (Some(Measure::Steps(steps)), Some(par)) => Some(Medal::earned(steps, par)),
            _ => None,
        };
        self.medal.into_iter().chain(by_par).min()
    }
}

/// The number that a game is ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Measure {
    /// The steps of a win, of which fewer are better.
    Steps(usize),
    /// A time against the clock, of which less is better.
    Milliseconds(u32),
    /// Points, of which more are better.
    Score(usize),
}

impl Measure {
    /// Returns what a finished game is ranked by: its time if it has one, or else the steps of its
    /// win, or else its score.
    pub fn of(outcome: &Outcome) -> Self {
        if let Some(time) = outcome.figure(Outcome::TIME) {
            Self::Milliseconds(time.try_into().unwrap_or(u32::MAX))
        } else if let Some(steps) = outcome.figure(Outcome::WINNING_STEPS) {
            Self::Steps(steps.try_into().unwrap_or(usize::MAX))
        } else {
            Self::Score(outcome.score.try_into().unwrap_or(0))
        }
    }

    /// Returns a sort key that is greater for a better game: the steps or the time, reversed, and
    /// then the score. Any result with steps or a time therefore beats any score.
    fn merit(self) -> (Option<Reverse<usize>>, usize) {
        match self {
            Self::Steps(steps) => (Some(Reverse(steps)), 0),
            Self::Milliseconds(time) => (Some(Reverse(time as usize)), 0),
            Self::Score(score) => (None, score),
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Steps(steps) => tr!("count-steps", count = steps),
            Self::Milliseconds(time) => format_milliseconds(time),
            Self::Score(score) => tr!("records-points", count = score),
        })
    }
}
