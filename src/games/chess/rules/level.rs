//! A level: a starting position with a name.

use std::sync::Arc;

use super::Position;
use crate::engine::{Pins, StoredWhole};

/// A level as its designer left it, whose position may be illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub position: Position,
    /// The name and value of each tag, which is a fact that a game's PGN file states, such as a
    /// player's name.
    pub tags: Arc<[(String, String)]>,
    /// The games that must go on playing as they did.
    pub pins: Pins,
}

impl Level {
    /// Returns a level with no notes, tags or pins.
    pub fn new(name: &str, position: Position) -> Self {
        Self {
            name: name.into(),
            notes: Arc::default(),
            position,
            tags: Arc::default(),
            pins: Pins::default(),
        }
    }

    /// Returns the value of the first tag with exactly this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }
}

impl StoredWhole for Level {}
