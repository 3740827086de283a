//! What a step reports, for sounds and effects.

use super::{piece::Piece, scoring::Clear};

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The piece moved sideways.
    Shifted,
    /// The piece turned.
    Turned,
    /// The piece was put aside for later.
    Held,
    /// The player dropped the piece at once by this many rows, to where it is.
    Dropped { piece: Piece, rows: i32 },
    /// The piece came to rest as part of the stack. `clear` is the rows and bonuses that it made,
    /// and the points leave out those for dropping it.
    Locked { piece: Piece, clear: Clear, points: u64 },
    /// The speed rose to this.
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
