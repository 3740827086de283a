//! How a game stands or ended, in terms that every game shares.

use std::collections::BTreeMap;

use super::wording::{format_milliseconds, group_digits};
use crate::language::Message;

/// Whether a game has been won or lost. A *seat* is one side of a game, by its number from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GameResult {
    /// The game is still being played.
    #[default]
    Undecided,
    /// One seat won, counting from 0. A team that plays against the level wins as seat 0.
    Won { seat: usize },
    /// The level beat the players.
    Lost,
    /// Rivals finished equal.
    Drawn,
    /// A stored game is over and nobody won. The records do not say whether it was lost or drawn.
    NoWinner,
}

impl GameResult {
    /// Returns the result of a game that is played against the level.
    pub fn against_level(is_over: bool, is_won: bool) -> Self {
        if is_won {
            Self::Won { seat: 0 }
        } else if is_over {
            Self::Lost
        } else {
            Self::Undecided
        }
    }

    /// Returns the result of a game that is played between rivals. `winner` is a seat.
    pub fn between_rivals(is_over: bool, winner: Option<usize>) -> Self {
        match winner {
            Some(seat) => Self::Won { seat },
            None if is_over => Self::Drawn,
            None => Self::Undecided,
        }
    }

    /// Returns the seat that won, if one has.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won { seat } => Some(seat),
            Self::Undecided | Self::Lost | Self::Drawn | Self::NoWinner => None,
        }
    }
}

/// A summary of how a game stands, as the records keep it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub score: i64,
    pub result: GameResult,
    /// How far the game has got, in whatever it counts as a turn.
    pub turn: usize,
    /// How the game ended, in words.
    pub summary: Message,
    /// The game's *figures*: any other numbers that its statistics need, by name. The names are
    /// stored, so they never change.
    pub figures: BTreeMap<String, i64>,
}

impl Outcome {
    /// The name of the figure that holds the time, in milliseconds, of a win against the clock.
    ///
    /// A game that has it is ranked by it, and above any game that has only a score.
    pub const TIME: &str = "time";

    /// The name of the figure that holds the steps of a win on a level that is played for the
    /// fewest.
    ///
    /// A game that has it is ranked by it, and above any game that has only a score.
    pub const WINNING_STEPS: &str = "winning steps";

    /// The name of the figure that holds the rounds survived, in a game on such a level that was
    /// not won. It equals the score, and lets a table show it as rounds beside other games' steps.
    pub const ROUNDS_SURVIVED: &str = "rounds survived";

    /// The name of the figure that marks a game against the clock that was lost, and so has no time
    /// to be ranked by.
    pub const UNTIMED: &str = "untimed";

    /// Returns the figure with this name, if the game recorded one.
    pub fn figure(&self, name: &str) -> Option<i64> {
        self.figures.get(name).copied()
    }

    /// Returns what the game is ranked by, as text: its time or its winning steps if it has them,
    /// or else its score. A loss against the clock says that it has no time.
    pub fn ranking_text(&self) -> String {
        if let Some(milliseconds) = self.figure(Self::TIME) {
            format_milliseconds(milliseconds as u32)
        } else if let Some(steps) = self.figure(Self::WINNING_STEPS) {
            tr!("count-steps", count = steps.max(0))
        } else if let Some(rounds) = self.figure(Self::ROUNDS_SURVIVED) {
            tr!("count-rounds", count = rounds.max(0))
        } else if self.figure(Self::UNTIMED).is_some() {
            tr!("engine-no-time").into()
        } else {
            group_digits(self.score.max(0) as usize)
        }
    }
}
