//! What a step reports: the events in it, or why it was refused.

use super::Beam;
use crate::grid::Cell;

/// Something that happened in a step, and that the next state does not show.
///
/// Players and ghosts are counted from 0. Ghosts that replay the same round die together, and only
/// the oldest of them is reported. A round is won by the player who shoots the newest ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    PlayerFired { player: usize, beam: Beam },
    GhostKilled { ghost: usize, at: Cell },
    PlayerKilled { player: usize, at: Cell },
    RoundWon { player: usize },
}

impl Event {
    pub fn kills_ghost(self) -> bool {
        matches!(self, Self::GhostKilled { .. })
    }
}

/// The reason why an input was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Every player is dead, or the game has been won.
    #[error("{}", tr!("exorcism-refusal-over"))]
    GameOver,
    /// The player, counted from 0, is dead until the next round.
    #[error("{}", tr!("exorcism-refusal-dead", player = (.0 + 1).to_string()))]
    DeadPlayer(usize),
    /// The level has no such player, counted from 0.
    #[error("{}", tr!("exorcism-refusal-no-player", player = (.0 + 1).to_string()))]
    NoSuchPlayer(usize),
}
