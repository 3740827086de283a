//! Telling whether the program that made a file is still running, by the lock that it holds on it.
//!
//! A file that may be in use is never taken for an abandoned one. Where the file system has no
//! locks, a file counts as in use until it has been left untouched for [`SILENCE`].

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    time::Duration,
};

/// How long a file must be untouched to count as abandoned, where no lock can tell.
pub(super) const SILENCE: Duration = Duration::from_secs(120);

/// A way of taking a file's exclusive lock without waiting. Tests imitate other file systems.
pub(super) type TryLock = fn(&File) -> Result<(), TryLockError>;

/// The proof that the program that made a file has ended. It holds the file's lock, if that could
/// be taken.
pub(super) struct Abandoned {
    /// The open file, or `None` if this user may not open it.
    pub file: Option<File>,
}

impl Abandoned {
    /// Takes over a file if the program that made it has ended, and returns `None` if that may
    /// still be running.
    pub fn take(path: &Path, try_lock: TryLock) -> Option<Self> {
        // NFS gives an exclusive lock only on a file that is open for writing. Another user's file
        // may open only for reading, which is enough elsewhere.
        let for_writing = File::options().read(true).write(true).open(path);
        let file = for_writing.or_else(|_| File::open(path)).ok();
        let is_abandoned = match file.as_ref().map(try_lock) {
            Some(Ok(())) => true,
            Some(Err(TryLockError::WouldBlock)) => false,
            Some(Err(TryLockError::Error(_))) | None => is_silent(path),
        };
        is_abandoned.then_some(Self { file })
    }
}

/// Returns whether a file's last change is further from now than [`SILENCE`]. It may lie ahead, as
/// a server has a clock of its own.
fn is_silent(path: &Path) -> bool {
    let Ok(modified) = fs::metadata(path).and_then(|found| found.modified()) else { return false };
    modified.elapsed().unwrap_or_else(|ahead| ahead.duration()) > SILENCE
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use std::{io, time::SystemTime};

    use rustix::{fs::OFlags, io::Errno};
    use tempfile::NamedTempFile;

    use super::*;

    /// Locks as NFS does, which refuses a file that is open only for reading.
    fn lock_on_nfs(file: &File) -> Result<(), TryLockError> {
        if rustix::fs::fcntl_getfl(file).unwrap().intersects(OFlags::WRONLY | OFlags::RDWR) {
            file.try_lock()
        } else {
            Err(TryLockError::Error(Errno::BADF.into()))
        }
    }

    /// Fails as a file system with no locks does.
    fn lock_nowhere(_: &File) -> Result<(), TryLockError> {
        Err(TryLockError::Error(io::Error::from(Errno::NOLCK)))
    }

    fn is_abandoned(file: &NamedTempFile, try_lock: TryLock) -> bool {
        Abandoned::take(file.path(), try_lock).is_some()
    }

    fn age(file: &NamedTempFile) {
        file.as_file().set_modified(SystemTime::now() - 2 * SILENCE).unwrap();
    }

    #[test]
    fn on_nfs_a_locked_file_is_in_use_however_old_it_is() {
        let file = NamedTempFile::new().unwrap();
        file.as_file().lock().unwrap();
        age(&file);
        assert!(!is_abandoned(&file, lock_on_nfs));
    }

    #[test]
    fn on_nfs_a_file_whose_lock_is_free_is_abandoned_at_once() {
        assert!(is_abandoned(&NamedTempFile::new().unwrap(), lock_on_nfs));
    }

    #[test]
    fn without_locks_a_file_is_abandoned_only_once_it_is_old() {
        let file = NamedTempFile::new().unwrap();
        assert!(!is_abandoned(&file, lock_nowhere));
        age(&file);
        assert!(is_abandoned(&file, lock_nowhere));
    }
}
