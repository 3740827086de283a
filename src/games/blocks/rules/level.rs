//! A level: the cells that are filled at the start, the pieces to come, the goal and the rules.
//!
//! The *well* is the pit that pieces fall into, and the *stack* is its filled cells.

use std::{ops::RangeInclusive, sync::Arc};

use serde::Deserialize;
use strum::Display;

use super::{kind::Kind, rule_set::Rules, stack::Stack};
use crate::{
    engine::{Pins, StoredWhole},
    language::Message,
};

/// What the player must do to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Goal {
    /// The game cannot be won, and goes on until it is lost.
    #[default]
    Endless,
    /// Clear this many rows.
    Lines(u32),
    /// Score this many points.
    Score(u32),
    /// Leave not one cell in the well.
    Clear,
}

impl Goal {
    /// Returns it as an instruction to the player.
    pub fn instruction(self) -> Message {
        match self {
            Self::Endless => message!("blocks-goal-endless"),
            Self::Lines(count) => message!("blocks-goal-clear-lines", count),
            Self::Score(score) => message!("blocks-goal-reach-score", score),
            Self::Clear => message!("blocks-goal-clear-board"),
        }
    }
}

/// What follows a level's own sequence of pieces. It is displayed as a level file spells it.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Deserialize)]
pub(crate) enum Afterwards {
    /// Random pieces follow without end.
    #[default]
    Random,
    /// The sequence begins again.
    Repeat,
    /// There are no more pieces.
    Stop,
}

/// A level of Blocks, which may have problems.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    /// Whether the modern or the classic rules apply.
    pub rules: Rules,
    /// The speed at the start, which is one of [`Rules::speeds`].
    pub speed: u32,
    pub goal: Goal,
    /// Whether wins rank by their time, and not by their score.
    pub is_timed: bool,
    /// The first pieces to be dealt, in order.
    pub sequence: Arc<[Kind]>,
    /// What is dealt once the sequence is used up.
    pub afterwards: Afterwards,
    /// The tiles that are in the well at the start.
    pub stack: Stack,
    /// The games that must go on playing as they did.
    pub pins: Pins,
}

impl Level {
    /// The most pieces that a sequence may have.
    pub const LONGEST_SEQUENCE: usize = 10_000;

    /// Returns whether its pieces run out, as a puzzle's do.
    pub fn has_last_piece(&self) -> bool {
        self.afterwards == Afterwards::Stop
    }

    /// Returns the speeds that a player may choose to begin at. There is no choice if the pieces
    /// run out or do not fall, since such a level is made for its speed.
    pub fn start_speeds(&self) -> Option<RangeInclusive<u32>> {
        let speeds = self.rules.speeds();
        match self.rules {
            _ if self.has_last_piece() => None,
            Rules::Modern if self.speed == 0 => None,
            Rules::Modern => Some(1..=*speeds.end()),
            Rules::Classic => Some(speeds),
        }
    }

    /// Returns whether a player may choose to begin at a speed.
    pub fn can_start_at(&self, speed: u32) -> bool {
        self.start_speeds().is_some_and(|speeds| speeds.contains(&speed))
    }
}

impl StoredWhole for Level {}
