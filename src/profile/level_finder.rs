//! How a campaign finds its levels, and names them in the user's saved progress.

use std::path::{Path, PathBuf};

/// What a campaign needs to know of the place where levels are kept.
pub(crate) trait LevelFinder {
    /// Returns the file that a level means by the name of its next level, if there is one beside it.
    fn file_beside(&self, level: &Path, name: &str) -> Option<PathBuf>;

    /// Returns what saved progress knows a level by: its file's full path, or else its name.
    fn progress_key(&self, file: Option<&Path>, name: &str) -> String;
}
