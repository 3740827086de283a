//! The pace of real-time games.

/// The number of steps, or ticks, that a real-time game takes in a second.
pub(crate) const TICKS_PER_SECOND: u32 = 60;
