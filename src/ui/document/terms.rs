//! What a pack knows of a level before it is played, and after.

use crate::profile::progress::Achievement;

/// A level's *terms*: what a pack needs to know of it before it is played.
#[derive(Clone, Default)]
pub(crate) struct Terms {
    /// Whether the levels after it stay locked until it is won.
    pub must_be_won: bool,
    /// Whether its game shows its name and notes in play.
    pub introduces_itself: bool,
    /// The steps that earn the best medal, if it gives medals.
    pub par: Option<usize>,
    /// The name of the level that follows it in a chain, if it names one.
    pub next: Option<String>,
}

/// A game that a person has just played to its end.
pub(crate) struct Finish {
    /// Whether it was won, with its medal and its score or time.
    pub achievement: Achievement,
    /// What a win carries into the next level, as text that only the game reads.
    pub carried: Option<String>,
}
