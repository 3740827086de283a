//! The steps of a save, at which a test can make it fail, and the step of syncing a file.
//!
//! The *draft* is the temporary file that holds the new content until it is renamed over the old.

use std::{fs::File, io};

/// A step of a save, at which a test can make it fail or kill it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::storage) enum Step {
    /// Creating the draft as a file with no name, which only Linux can do.
    CreateUnnamed,
    /// Taking the draft's name.
    Name,
    /// Giving the draft the old file's owner, permissions and access list.
    Access,
    /// Writing the first half of the content. There are two, so that a test can stop in between.
    WriteFirstHalf,
    WriteSecondHalf,
    /// Syncing the written file to the disk.
    Sync,
    /// Renaming the draft over the old file.
    Rename,
    /// Syncing the folder, so that the rename survives a power cut.
    SyncFolder,
    /// Ending a write into the old file itself, which takes the place of the rename if the draft
    /// cannot be given that file's access.
    FinishInPlace,
}

/// A function that is called before each step of a save. Its error counts as the step's own.
pub(super) type StepHook<'a> = &'a mut dyn FnMut(Step) -> io::Result<()>;

/// Syncs a file to the disk, as far as its file system can. Some network drives cannot at all.
pub(super) fn sync(file: &File, hook: StepHook<'_>) -> io::Result<()> {
    match hook(Step::Sync).and_then(|()| file.sync_all()) {
        Err(error) if is_unsupported(&error) => match sync_plainly(file) {
            Err(error) if is_unsupported(&error) => Ok(()),
            outcome => outcome,
        },
        outcome => outcome,
    }
}

/// Calls `fsync`. On macOS, the standard library asks for more than that, which SMB refuses.
#[cfg(unix)]
fn sync_plainly(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

/// Does nothing, since this system has only one way to sync.
#[cfg(not(unix))]
fn sync_plainly(_file: &File) -> io::Result<()> {
    Ok(())
}

/// Returns whether an error of syncing means that the file system has no such thing.
#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;

    let codes = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY, Errno::NOSYS];
    Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
}

/// Returns whether an error of syncing means that the file system has no such thing.
#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;

    matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}
