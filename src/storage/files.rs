//! Reading files within the size limit, and listing folders.

use std::{
    fmt, fs,
    io::{self, Read},
    path::{MAIN_SEPARATOR_STR, Path, PathBuf},
};

use walkdir::WalkDir;

use super::system_error;
use crate::formats::{FormatError, MAX_BYTES, past_byte_limit, text};

/// What stands alone in a list of extensions to mean every file, even one that has no extension.
pub(crate) const ANY_EXTENSION: &str = "*";

/// The reason why a file cannot be read, parsed or written. It displays as `file:line:column:
/// cause`.
#[derive(Debug)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub error: FormatError,
}

/// Something that is done with a file or a folder, and can fail.
#[derive(Clone, Copy)]
pub(crate) enum FileAction {
    Read,
    Write,
    Make,
    Delete,
}

impl FileError {
    pub fn new(path: &Path, error: FormatError) -> Self {
        Self { path: path.to_owned(), error }
    }

    /// Returns the error for something that the system refused to do with a file.
    pub fn io(path: &Path, action: FileAction, error: &io::Error) -> Self {
        let cause = system_error::describe(error);
        let message = match action {
            FileAction::Read => message!("storage-cannot-read", cause),
            FileAction::Write => message!("storage-cannot-write", cause),
            FileAction::Make => message!("storage-cannot-make", cause),
            FileAction::Delete => message!("storage-cannot-delete", cause),
        };
        Self::new(path, FormatError::new(message))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.error.position.is_some() { "" } else { " " };
        write!(f, "{}:{gap}{}", self.path.display(), self.error)
    }
}

/// Returns whether a path has this extension, in upper or lower case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Returns whether a path has one of these extensions, in upper or lower case.
pub(crate) fn has_any_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| has_extension(path, extension))
}

/// Returns whether two paths are equal, or lead to the same file through links.
pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    if a == b {
        return true;
    }
    // The comparison opens both, and opening a pipe would wait for its writer.
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Reads a whole file, and fails if it is larger than [`MAX_BYTES`].
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read_within_limit(path).map_err(|error| FileError::io(path, FileAction::Read, &error))
}

/// Does the work of [`read_bytes`], with the system's own errors.
fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(past_byte_limit(message!("storage-the-file")));
    let file = fs::File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    // A pipe has no length, so the read is bounded too.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Reads a whole file within the size limit, and decodes it as text.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    let bytes = read_bytes(path)?;
    Ok(text::decode(&bytes))
}

/// Returns the files with one of these extensions in a folder and all below it, in name order.
///
/// A broken link counts as a file, so that reading it reports it.
pub(crate) fn files_below(
    folder: &Path,
    extensions: &[&str],
) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    let is_wanted =
        move |path: &Path| has_any_extension(path, extensions) && is_file_or_missing(path);
    WalkDir::new(folder).sort_by_file_name().into_iter().filter_map(move |entry| match entry {
        Ok(entry) if is_wanted(entry.path()) => Some(Ok(entry.into_path())),
        Ok(_) => None,
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            let cause = error.into_io_error()?;
            Some(Err(FileError::io(&path, FileAction::Read, &cause)))
        }
    })
}

/// Returns whether a path leads to a plain file or to nothing, and so not to a folder or a pipe.
pub(super) fn is_file_or_missing(path: &Path) -> bool {
    path.is_file() || !path.exists()
}

/// Returns the names of a folder's subfolders and then of its files with these extensions, each
/// sorted.
///
/// A subfolder's name ends in a separator. Hidden names are left out, and a folder that cannot be
/// read has none.
pub(crate) fn list_folder(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut folders = Vec::new();
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if name.starts_with('.') {
            continue;
        }
        let path = entry.path();
        if path.is_dir() {
            folders.push(name + MAIN_SEPARATOR_STR);
        } else if extensions == [ANY_EXTENSION] || has_any_extension(&path, extensions) {
            files.push(name);
        }
    }
    folders.sort();
    files.sort();
    [folders, files].concat()
}
