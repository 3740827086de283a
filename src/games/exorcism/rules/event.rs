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
    #[error("the game is over")]
    GameOver,
    /// The player, counted from 0, is dead until the next round.
    #[error("player {} is dead and cannot act", .0 + 1)]
    DeadPlayer(usize),
    /// The level has no such player, counted from 0.
    #[error("the level has no player {}", .0 + 1)]
    NoSuchPlayer(usize),
}
