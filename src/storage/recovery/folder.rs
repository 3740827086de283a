//! The locked folders in which running programs keep their recovery files.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    path::{Path, PathBuf},
    process,
    time::SystemTime,
};

use crate::storage::{
    files::{has_extension, is_file_or_missing},
    save::{DRAFT_EXTENSION, take_lock},
};

/// The name of the file in each folder on which its program holds a lock.
const LOCK_FILE: &str = "lock";
/// The number of names that are tried for a new folder.
const MAX_ATTEMPTS: u32 = 4;

/// Returns the folder that holds every program's own folder, given the settings folder.
pub(super) fn recovery_root(home: &Path) -> PathBuf {
    home.join("recovery")
}

/// Returns the paths of everything in a folder, sorted. A folder that cannot be read has none.
pub(super) fn paths_in(folder: &Path) -> BTreeSet<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return BTreeSet::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// A folder of recovery files whose lock this program holds.
pub(super) struct LockedFolder {
    path: PathBuf,
    lock: File,
}

impl LockedFolder {
    /// Takes the lock of an existing folder, or returns `None` if it is held or cannot be opened.
    pub fn lock(path: PathBuf) -> Option<Self> {
        let lock_path = path.join(LOCK_FILE);
        if !is_file_or_missing(&lock_path) {
            return None;
        }
        let lock = File::options().append(true).read(true).create(true).open(lock_path).ok()?;
        take_lock(&lock).then_some(Self { path, lock })
    }

    /// Makes and locks a new folder in `root`, or returns `None` if that keeps failing.
    pub fn create_in(root: &Path) -> Option<Self> {
        let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
        let milliseconds = since_epoch.unwrap_or_default().as_millis();
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            let path = root.join(format!("{milliseconds}-{}-{attempt}", process::id()));
            fs::create_dir_all(root).ok()?;
            fs::create_dir(&path).ok()?;
            // Another program that is starting may take the empty folder for a dead program's, and
            // remove it.
            Self::lock(path).filter(Self::is_intact)
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns whether the folder and its lock file are still there.
    pub fn is_intact(&self) -> bool {
        self.path.join(LOCK_FILE).exists()
    }

    /// Gives up the lock, and removes the folder if it has nothing left to recover.
    pub fn release(self) {
        let contents = paths_in(&self.path);
        // The lock file and the temporary files of interrupted saves are not worth keeping.
        let is_litter =
            |path: &PathBuf| path.ends_with(LOCK_FILE) || has_extension(path, DRAFT_EXTENSION);
        if !contents.iter().all(is_litter) {
            return;
        }
        for path in contents {
            _ = fs::remove_file(path);
        }
        drop(self.lock);
        _ = fs::remove_dir(self.path);
    }
}
