//! Finding a campaign's levels on the disk.

use std::path::{Path, PathBuf};

use crate::profile::LevelFinder;

/// Finds levels in the file system.
pub(crate) struct DiskFinder;

impl LevelFinder for DiskFinder {
    fn file_beside(&self, level: &Path, name: &str) -> Option<PathBuf> {
        let paths = [level.with_file_name(name), level.with_file_name(format!("{name}.ron"))];
        paths.into_iter().find(|path| path.is_file())
    }

    fn progress_key(&self, file: Option<&Path>, name: &str) -> String {
        match file.and_then(|file| file.canonicalize().ok()) {
            Some(path) => path.to_string_lossy().into(),
            None => name.into(),
        }
    }
}
