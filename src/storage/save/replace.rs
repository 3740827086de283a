//! Saving a file, and the checks on what a save may replace.
//!
//! The content goes into a *draft*, a temporary file beside the target, which is then renamed over
//! it.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read},
    iter,
    path::{Path, PathBuf},
};

use super::{
    access::Access,
    draft::{Draft, draft_path, remove_if_abandoned},
    step::StepHook,
};
use crate::{
    engine::Fingerprint,
    formats::{FileTable, FormatError, MAX_BYTES, past_byte_limit, text},
    language::Message,
    storage::files::{FileAction, FileError},
    storage::system_error::refusal,
};

/// The longest chain of symbolic links that is followed, so that a loop of them ends.
const MAX_LINKS: usize = 40;

/// What a save may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replace {
    Anything,
    /// Only a file with this fingerprint, or no file at all for `None`. If the file is missing, the
    /// save always goes ahead.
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
        Self::Failed(FileError::io(path, FileAction::Write, error))
    }

    fn into_file_error(self, path: &Path) -> FileError {
        match self {
            Self::Failed(error) => error,
            Self::Changed(_) => FileError::new(path, FormatError::new(message!("storage-changed"))),
        }
    }
}

/// Saves one of the program's own files, such as the settings. A new one is private to the user.
///
/// No level is ever kept at its path, so no game's versions are needed to tell whether a newer
/// release wrote what is there.
pub(crate) fn write_own_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    let table = FileTable::default();
    write(path, bytes.as_ref(), Replace::Anything, &table, Access::Private, &mut |_| Ok(()))
        .map_err(|error| error.into_file_error(path))
}

/// Saves a file as [`save`] does with [`Replace::Anything`].
pub(crate) fn overwrite(
    path: &Path,
    bytes: impl AsRef<[u8]>,
    table: &FileTable,
) -> Result<(), FileError> {
    save(path, bytes.as_ref(), Replace::Anything, table)
        .map_err(|error| error.into_file_error(path))
}

/// Writes a file in one step, if `replace` allows it.
///
/// Symbolic links, the owner, the permissions and, on Linux, the access list survive. A file that
/// the user may not read and write is never replaced, nor is one that a newer release wrote;
/// `table` knows each game's newest versions.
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
    write(path, bytes, replace, table, Access::Usual, hook)
}

/// Does the work of a save. `access_if_new` applies if no file is there yet.
fn write(
    path: &Path,
    bytes: &[u8],
    replace: Replace,
    table: &FileTable,
    access_if_new: Access<'_>,
    hook: StepHook<'_>,
) -> Result<(), SaveError> {
    let failed = |error: io::Error| SaveError::failed(path, &error);
    let metadata = fs::metadata(path).ok();
    check_writable(bytes, metadata.as_ref()).map_err(failed)?;
    if metadata.is_some_and(|old| !old.is_file()) {
        // A rename would replace a pipe or a device such as /dev/stdout with a plain file.
        return fs::write(path, bytes).map_err(failed);
    }
    let target = link_target(path);
    let old = open_old(&target).map_err(failed)?;
    let access = old.as_ref().map_or(access_if_new, Access::Like);
    let draft = Draft::write(&target, bytes, access, hook).map_err(failed)?;
    drop(old);
    // Only one draft can have this name, so no other copy of the program can save before the
    // rename.
    let present = read_present(&target).map_err(failed)?;
    if let Some(present) = &present {
        check_replaceable(path, present, replace, table)?;
    }
    draft.replace(&target, present.as_deref(), bytes, hook).map_err(failed)
}

/// Fails if the new content is too large, or if what is at the path is a folder or a read-only
/// file.
fn check_writable(bytes: &[u8], old: Option<&Metadata>) -> io::Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(io::Error::other(past_byte_limit(message!("storage-new-content"))));
    }
    let Some(old) = old else { return Ok(()) };
    if old.is_dir() {
        return Err(refusal(message!("storage-is-folder")));
    }
    if old.is_file() && old.permissions().readonly() {
        return Err(refusal(message!("storage-read-only")));
    }
    Ok(())
}

/// Opens the file that is to be replaced, if there is one, and fails if the user may not write it.
///
/// A rename asks only for the right to write the folder, so the system is asked about the file
/// here.
fn open_old(target: &Path) -> io::Result<Option<File>> {
    match File::options().read(true).write(true).open(target) {
        Ok(file) => Ok(Some(file)),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(error),
        // It may only be busy for a moment, which the rename waits for.
        Err(_) => open_if_there(target),
    }
}

/// Opens a file for reading, or returns `None` if there is none.
fn open_if_there(path: &Path) -> io::Result<Option<File>> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => opened.map(Some),
    }
}

/// Reads the file that is to be replaced, if there is one. Of a file past the size limit it reads
/// the start, which has the version.
fn read_present(target: &Path) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open_if_there(target)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Fails if a file's present content comes from a newer release, is the database of records, or is
/// not what `replace` allows.
fn check_replaceable(
    path: &Path,
    present: &[u8],
    replace: Replace,
    table: &FileTable,
) -> Result<(), SaveError> {
    let refused = |cause| Err(SaveError::failed(path, &refusal(cause)));
    if is_records(present) {
        return refused(message!("storage-holds-records"));
    }
    if let Some(newer) = table.newer_version(&text::decode(present)) {
        return refused(Message::of(newer));
    }
    if let Replace::Only(expected) = replace {
        let found = Fingerprint::of(present);
        if expected != Some(found) {
            return Err(SaveError::Changed(found));
        }
    }
    Ok(())
}

/// Returns whether bytes are our database, in any version.
fn is_records(bytes: &[u8]) -> bool {
    // An SQLite file has its application's id at this place in its header.
    bytes.starts_with(b"SQLite format 3\0") && bytes.get(68..72) == Some(b"GHST".as_slice())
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
