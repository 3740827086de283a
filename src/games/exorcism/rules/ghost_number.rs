//! The numbers by which people tell a game's ghosts apart.

use super::State;

/// A ghost's number as the user sees it. Guards and the other ghosts each count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GhostNumber {
    /// A guard, with its number among the guards.
    Guard(usize),
    /// The ghost that must be shot to end the round with this number.
    OfRound(usize),
}

impl GhostNumber {
    /// Returns the number of the ghost with the index `ghost` in a state, where guards come first.
    pub fn of(state: &State, ghost: usize) -> Self {
        match ghost.checked_sub(state.level().guards.len()) {
            Some(earlier_rounds) => Self::OfRound(earlier_rounds + 1),
            None => Self::Guard(ghost + 1),
        }
    }

    /// Returns what is written on the ghost, such as `3`, or `G1` on a guard.
    pub fn short(self) -> String {
        match self {
            Self::Guard(number) => tr!("exorcism-actor-guard-badge", number),
            Self::OfRound(number) => number.to_string(),
        }
    }
}
