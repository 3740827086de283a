//! What a step reports, for sounds and effects, and why one may be refused.
//!
//! The *stack* is the pieces that have come to rest. A piece *locks* when it becomes part of that.

use super::{piece::Piece, scoring::Clear};
use crate::engine::GameOver;

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The piece moved sideways.
    Shifted,
    /// The piece turned.
    Turned,
    /// The piece was put aside for later.
    Held,
    /// The player dropped the piece all the way at once. It fell by `rows`, and `piece` is where it
    /// landed.
    Dropped { piece: Piece, rows: i32 },
    /// The piece locked. `clear` is the rows that it filled and the bonuses that it earned.
    /// `points` is what those scored, without the points for dropping it.
    Locked { piece: Piece, clear: Clear, points: u64 },
    /// The game's speed rose to this number.
    SpedUp(u32),
    /// The game ended.
    Ended(Ending),
}

/// The reason that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The level's goal was met.
    Won,
    /// A piece had no room to enter, or locked wholly out of sight.
    ToppedOut,
    /// The level's last piece was placed without meeting the goal.
    OutOfPieces,
}

/// The reason that an input cannot be played.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Over(#[from] GameOver),
    #[error("{}", tr!("blocks-late-speed"))]
    LateSpeed,
    #[error("{}", tr!("blocks-no-such-speed", speed = .0.to_string()))]
    NoSuchSpeed(u32),
}
