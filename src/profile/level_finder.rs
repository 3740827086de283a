//! How a campaign finds its levels, and names them in the user's saved progress. A *campaign* is a
//! chain of levels that each name the next.

use std::path::{Path, PathBuf};

/// What a campaign needs to know of the place where levels are kept.
pub(crate) trait LevelFinder {
    /// Returns the level file called `name` in the same folder as the file `level`, if there is
    /// one. The name may leave out the extension.
    fn file_beside(&self, level: &Path, name: &str) -> Option<PathBuf>;

    /// Returns what saved progress knows a level by: its file's full path, or else its name.
    fn progress_key(&self, file: Option<&Path>, name: &str) -> String;
}
