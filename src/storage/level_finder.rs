//! Finding the next level of a chain on the disk.

use std::path::{Path, PathBuf};

use super::level_beside;
use crate::profile::LevelFinder;

/// The finder that looks for levels in the file system. It gives full paths.
pub(crate) struct DiskFinder;

impl LevelFinder for DiskFinder {
    fn file_beside(&self, level: &Path, name: &str) -> Option<PathBuf> {
        level_beside(level, name)
    }
}
