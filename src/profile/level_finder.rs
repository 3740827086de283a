//! The interface through which a level that names the next one finds that level's file.

use std::path::{Path, PathBuf};

/// What a chain of levels needs to know of the place where levels are kept.
pub(crate) trait LevelFinder {
    /// Returns the level file called `name` in the same folder as the file `level`, if there is
    /// one. The name may leave out the extension.
    fn file_beside(&self, level: &Path, name: &str) -> Option<PathBuf>;
}
