//! The locked folders in which running programs keep their recovery files, which are copies of
//! unsaved work. A folder whose lock is free was left by a *dead* program, one that has ended.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    process,
    time::SystemTime,
};

use crate::storage::{
    files::{has_extension, is_file_or_missing},
    lock::{Abandoned, TryLock},
    private,
    save::DRAFT_EXTENSION,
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
pub(in crate::storage) fn paths_in(folder: &Path) -> BTreeSet<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return BTreeSet::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// A folder of recovery files whose lock this program holds.
pub(in crate::storage) struct LockedFolder {
    path: PathBuf,
    lock: File,
    /// Whether the file system has no locks, so that [`Self::show_life`] must stand in for one.
    lacks_locks: bool,
}

impl LockedFolder {
    /// Takes the lock of a dead program's folder. Returns `None` if the program may be running, or
    /// if the folder cannot be used.
    pub fn lock(path: PathBuf) -> Option<Self> {
        Self::lock_with(path, File::try_lock)
    }

    /// Does the work of [`Self::lock`], with a way of locking.
    fn lock_with(path: PathBuf, try_lock: TryLock) -> Option<Self> {
        let lock_path = path.join(LOCK_FILE);
        if !is_file_or_missing(&lock_path) {
            return None;
        }
        private::ensure_file(&lock_path);
        let lock = Abandoned::take(&lock_path, try_lock)?.file?;
        Some(Self { path, lock, lacks_locks: false })
    }

    /// Makes and locks a new folder in `root`, or returns `None` if that keeps failing.
    pub fn create_in(root: &Path) -> Option<Self> {
        Self::create_with(root, File::try_lock)
    }

    /// Does the work of [`Self::create_in`], with a way of locking.
    fn create_with(root: &Path, try_lock: TryLock) -> Option<Self> {
        let since_epoch = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH);
        let milliseconds = since_epoch.unwrap_or_default().as_millis();
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            let path = root.join(format!("{milliseconds}-{}-{attempt}", process::id()));
            private::create_folder(root).ok()?;
            private::create_new_folder(&path).ok()?;
            // Another program that is starting may take the empty folder for a dead program's, and
            // remove it.
            let folder = Self::lock_new(path.clone(), try_lock).filter(Self::is_intact);
            if folder.is_none() {
                _ = fs::remove_dir(path);
            }
            folder
        })
    }

    /// Takes the lock of a folder that this program has just made.
    fn lock_new(path: PathBuf, try_lock: TryLock) -> Option<Self> {
        let lock_path = path.join(LOCK_FILE);
        private::ensure_file(&lock_path);
        let lock = File::options().read(true).write(true).open(lock_path).ok()?;
        let lacks_locks = match try_lock(&lock) {
            Ok(()) => false,
            Err(TryLockError::WouldBlock) => return None,
            Err(TryLockError::Error(_)) => true,
        };
        Some(Self { path, lock, lacks_locks })
    }

    /// Returns whether [`Self::show_life`] must be called from time to time.
    pub fn lacks_locks(&self) -> bool {
        self.lacks_locks
    }

    /// Touches the lock file, which shows that this program is running where no lock can.
    pub fn show_life(&self) {
        if self.lacks_locks {
            _ = self.lock.set_modified(SystemTime::now());
        }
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

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::storage::lock::SILENCE;

    /// Fails as a file system with no locks does.
    fn lock_nowhere(_: &File) -> Result<(), TryLockError> {
        Err(TryLockError::Error(io::ErrorKind::Unsupported.into()))
    }

    #[test]
    fn without_locks_a_folder_is_taken_over_only_once_its_program_shows_no_life() {
        let root = tempfile::tempdir().unwrap();
        let folder = LockedFolder::create_with(root.path(), lock_nowhere).unwrap();
        let is_taken = || LockedFolder::lock_with(folder.path.clone(), lock_nowhere).is_some();
        let let_time_pass = || folder.lock.set_modified(SystemTime::now() - 2 * SILENCE).unwrap();

        let_time_pass();
        folder.show_life();
        assert!(!is_taken());
        let_time_pass();
        assert!(is_taken());
    }
}
