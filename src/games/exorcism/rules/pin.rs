//! Games that are pinned to a level, and must go on playing as they did.

use std::sync::Arc;

use super::{Input, script::Moves};
use crate::engine::wording::group_digits;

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pin {
    pub name: String,
    /// The game's inputs, as the text of a moves file.
    pub moves: Arc<str>,
    /// What happened when the game was pinned.
    pub milestones: Arc<Milestones>,
}

impl Pin {
    /// The most steps that a pinned game may have.
    pub const MAX_STEPS: usize = 100_000;

    /// Returns the game's inputs, or why its moves cannot be read.
    pub fn inputs(&self) -> Result<Vec<Input>, String> {
        let moves = Moves::parse(&self.moves).map_err(|error| {
            format!("line {}, column {} of its moves: {}", error.line, error.column, error.cause)
        })?;
        let inputs: Vec<Input> = moves.inputs().take(Self::MAX_STEPS + 1).collect();
        if inputs.len() > Self::MAX_STEPS {
            return Err(format!("it is past the limit of {} steps", group_digits(Self::MAX_STEPS)));
        }
        Ok(inputs)
    }
}
