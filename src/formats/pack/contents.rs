//! What a pack holds: its levels' paths, chapters and story cards, in playing order.

use super::LevelPath;

/// A series of levels to be played in order, which may be of any of our games. It has the paths of
/// their files, and not the levels themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pack {
    pub name: String,
    /// Who made it, or empty.
    pub author: String,
    /// Everything that a player meets, in order. Cards after the last level are the ending.
    pub entries: Vec<Entry>,
}

/// One thing that a player meets in a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Level(LevelPath),
    /// The start of a chapter, which lasts until the next.
    Chapter {
        title: String,
    },
    /// A story card, which is shown before whatever follows it.
    Card {
        text: String,
    },
}

impl Pack {
    /// The extension of a pack's file.
    pub const EXTENSION: &str = "pack";
    /// The most levels in a pack.
    pub const MAX_LEVELS: usize = 1000;
    /// The most chapters and cards in a pack, together.
    pub const MAX_STORY_ITEMS: usize = 3000;

    /// Returns its levels, in playing order.
    pub fn levels(&self) -> impl Iterator<Item = &LevelPath> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Level(path) => Some(path),
            Entry::Chapter { .. } | Entry::Card { .. } => None,
        })
    }
}
