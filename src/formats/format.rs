//! The formats that a level can be written in.

use std::path::Path;

/// A format that a level can be written in. Each game lists those that suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The game's own level file.
    Ron,
    /// A Tiled map as XML.
    Tmx,
    /// A Tiled map as JSON.
    Tmj,
    /// The level file's fields as JSON.
    Json,
    /// A table of 1 for a wall and 0 for a free cell, with commas between.
    Csv,
    /// The same table with tabs between.
    Tsv,
    /// Rows of `#` and `.`.
    Text,
    /// A picture with one pixel for each cell.
    Png,
    /// A format that only one game has, and that it writes for itself.
    Own { extension: &'static str, holds: Holds },
}

/// How much of a game that is being played goes into an exported file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    /// None of it: the file holds the level.
    Level,
    /// The state that the game has got to.
    Position,
    /// Every move.
    WholeGame,
}

impl Format {
    /// Returns the extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Tmx => "tmx",
            Self::Tmj => "tmj",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Tsv => "tsv",
            Self::Text => "txt",
            Self::Png => "png",
            Self::Own { extension, .. } => extension,
        }
    }

    /// Returns how much of a game its files hold.
    pub fn holds(self) -> Holds {
        match self {
            Self::Own { holds, .. } => holds,
            _ => Holds::Level,
        }
    }

    /// Returns whether the format keeps only a level's walls and floor, and loses its objects.
    pub fn keeps_only_room(self) -> bool {
        matches!(self, Self::Csv | Self::Tsv | Self::Text | Self::Png)
    }

    /// Returns whether a path has its extension, in any letter case.
    pub fn is_named_by(self, path: &Path) -> bool {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(self.extension()))
    }
}
