//! Saving a file, and the checks on what a save may replace.
//!
//! The content goes into a *draft*, a temporary file beside the target, which is then renamed over
//! it.

use std::{
    fs::{self, Metadata},
    io, iter,
    path::{Path, PathBuf},
};

use super::draft::{Draft, StepHook, draft_path, remove_if_abandoned};
use crate::{
    engine::Fingerprint,
    formats::{FileTable, FormatError, MAX_BYTES, past_byte_limit, text},
    storage::files::{FileError, read_bytes},
};

/// The longest chain of symbolic links that is followed, so that a loop of them ends.
const MAX_LINKS: usize = 40;

/// What a save may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replace {
    Anything,
    /// Only a file with this fingerprint, or no file for `None`. A missing file is always written.
    Only(Option<Fingerprint>),
}

/// The reason why a file was not saved. It still holds what it did.
#[derive(Debug)]
pub(crate) enum SaveError {
    /// The file has this fingerprint, which is not that of what was to be replaced.
    Changed(Fingerprint),
    /// The file cannot or must not be written.
    Failed(FileError),
}

impl SaveError {
    fn failed(path: &Path, error: &io::Error) -> Self {
        Self::Failed(FileError::io(path, "written", error))
    }
}

/// Saves one of the program's own files, such as the settings. No level is ever kept at its path,
/// so an empty table skips the check for a level from a newer release.
pub(crate) fn write_own_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    overwrite(path, bytes, &FileTable::default())
}

/// Saves a file as [`save`] does with [`Replace::Anything`].
pub(crate) fn overwrite(
    path: &Path,
    bytes: impl AsRef<[u8]>,
    table: &FileTable,
) -> Result<(), FileError> {
    save(path, bytes.as_ref(), Replace::Anything, table).map_err(|error| match error {
        SaveError::Failed(error) => error,
        SaveError::Changed(_) => FileError::new(path, FormatError::new("it has changed")),
    })
}

/// Writes a file in one step, if `replace` allows it.
///
/// Symbolic links, permissions and, where the system allows it, the owner survive. A read-only file
/// and one that a newer release wrote are never replaced; `table` knows each game's newest version.
pub(crate) fn save(
    path: &Path,
    bytes: &[u8],
    replace: Replace,
    table: &FileTable,
) -> Result<(), SaveError> {
    save_with_hook(path, bytes, replace, table, &mut |_| Ok(()))
}

/// Saves a file as [`save`] does, and calls `hook` before each step so that a test can make it
/// fail.
pub(in crate::storage) fn save_with_hook(
    path: &Path,
    bytes: &[u8],
    replace: Replace,
    table: &FileTable,
    hook: StepHook<'_>,
) -> Result<(), SaveError> {
    let failed = |error: io::Error| SaveError::failed(path, &error);
    let old = fs::metadata(path).ok();
    check_writable(bytes, old.as_ref()).map_err(failed)?;
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A rename would replace a pipe or a device such as /dev/stdout with a plain file.
        return fs::write(path, bytes).map_err(failed);
    }
    let target = link_target(path);
    let draft = Draft::write(&target, bytes, old.as_ref(), hook).map_err(failed)?;
    // Only one draft can have this name, so no other copy of the program can save before the
    // rename.
    if let Ok(present) = read_bytes(&target) {
        check_replaceable(path, &present, replace, table)?;
    }
    draft.rename_to(&target, hook).map_err(failed)
}

/// Fails if the new content is too large, or if what is at the path is a folder or a read-only
/// file.
fn check_writable(bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other(past_byte_limit("the new content").to_string()));
    }
    let Some(old) = old else { return Ok(()) };
    if old.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    if old.is_file() && old.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    Ok(())
}

/// Fails if a file's present content comes from a newer release, or is not what `replace` allows.
fn check_replaceable(
    path: &Path,
    present: &[u8],
    replace: Replace,
    table: &FileTable,
) -> Result<(), SaveError> {
    if let Some(newer) = table.newer_version(&text::decode(present)) {
        let cause = newer.to_string();
        return Err(SaveError::failed(path, &io::Error::other(cause)));
    }
    if let Replace::Only(expected) = replace {
        let found = Fingerprint::of(present);
        if expected != Some(found) {
            return Err(SaveError::Changed(found));
        }
    }
    Ok(())
}

/// Removes the draft that a save of this file left behind when it was killed, if there is one.
pub(crate) fn remove_abandoned_draft(path: &Path) {
    _ = remove_if_abandoned(&draft_path(&link_target(path)));
}

/// Returns the path at the end of a chain of symbolic links. No file need be there yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| {
        let target = fs::read_link(link).ok()?;
        Some(link.parent()?.join(target))
    };
    let chain = iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}
