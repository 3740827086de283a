//! Games that are pinned to a level, and must go on playing as they did.

use super::{Input, script::Moves};
use crate::{engine, language::Message};

/// What happened in a game, by which a pin is compared: the steps of its wins, bumps and deaths.
/// Steps count from 1, over the whole game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Milestones {
    /// The steps that ended a round.
    pub wins: Vec<usize>,
    /// The steps in which a player's move hit a wall.
    pub bumps: Vec<usize>,
    /// The steps in which a player died, each listed once for every such player.
    pub deaths: Vec<usize>,
    /// Whether the last of `wins` met the level's goal.
    pub is_won: bool,
}

/// A game that is stored in its level as a test: an edit that changes how it goes is reported.
pub(crate) type Pin = engine::Pin<Milestones>;

impl Pin {
    /// Returns the game's inputs, or why its moves cannot be read.
    pub fn inputs(&self) -> Result<Vec<Input>, Message> {
        let moves = Moves::parse(&self.moves).map_err(|error| {
            let (line, column) = (error.line.to_string(), error.column.to_string());
            message!("exorcism-pin-unreadable", line, column, cause = error.cause)
        })?;
        Self::within_limit(moves.inputs())
    }
}
