//! Finding the next level of a chain on the disk.

use std::path::{Path, PathBuf};

use super::LEVEL_EXTENSION;
use crate::profile::LevelFinder;

/// The finder that looks for levels in the file system. It gives full paths.
pub(crate) struct DiskFinder;

impl LevelFinder for DiskFinder {
    fn file_beside(&self, level: &Path, name: &str) -> Option<PathBuf> {
        let as_named = level.with_file_name(name);
        let with_extension = level.with_file_name(format!("{name}.{LEVEL_EXTENSION}"));
        [as_named, with_extension].into_iter().find(|path| path.is_file())?.canonicalize().ok()
    }
}
