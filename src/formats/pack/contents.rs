//! What a pack holds.

use std::{
    fmt,
    path::{Path, PathBuf},
};

/// A game made of levels, which may be of any of our games. It names their files, and does not
/// hold them.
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

    /// Returns its levels, in playing order.
    pub fn levels(&self) -> impl Iterator<Item = &LevelPath> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Level(path) => Some(path),
            Entry::Chapter { .. } | Entry::Card { .. } => None,
        })
    }
}

/// The way from a pack's folder to a level's file, with `/` between its parts on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LevelPath(String);

impl LevelPath {
    /// Returns the path that is written this way in a pack's file.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// Returns it as a pack's file has it.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns where the level's file is, for a pack in this folder.
    pub fn in_folder(&self, folder: &Path) -> PathBuf {
        folder.join(&self.0)
    }
}

impl fmt::Display for LevelPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
