//! A starting stack, and the terms that it is played on.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use serde::Deserialize;

use super::{Kind, Stack};
use crate::engine::{
    Whole,
    wording::{counted, grouped},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Rules {
    #[default]
    Modern,
    Classic,
}

impl Rules {
    /// By the modern rules nothing falls at 0, which suits a puzzle.
    pub fn speeds(self) -> RangeInclusive<u32> {
        0..=if self == Self::Modern { 20 } else { 29 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Goal {
    #[default]
    Endless,
    Lines(u32),
    Score(u32),
    /// Not one cell may be left.
    Clear,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Endless => f.write_str("Endless"),
            Self::Lines(lines) => write!(f, "Clear {}", counted(lines as usize, "line")),
            Self::Score(score) => write!(f, "Score {}", grouped(score as usize)),
            Self::Clear => f.write_str("Clear the board"),
        }
    }
}

/// What follows a level's own sequence of pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Afterwards {
    #[default]
    Random,
    Repeat,
    Stop,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub rules: Rules,
    pub speed: u32,
    pub goal: Goal,
    /// Wins rank by their time, and not by their score.
    pub is_timed: bool,
    pub sequence: Arc<[Kind]>,
    pub afterwards: Afterwards,
    pub stack: Stack,
}

impl Level {
    pub const LONGEST_SEQUENCE: usize = 10_000;
}

impl Whole for Level {}
