//! Reading files within the size limit, and listing folders.

use std::{
    fmt, fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::formats::{FormatError, MAX_BYTES, past_byte_limit, text};

/// A file cannot be read, parsed or written. It displays as `file:line:column: cause`.
#[derive(Debug)]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub error: FormatError,
}

impl FileError {
    pub fn new(path: &Path, error: FormatError) -> Self {
        Self { path: path.to_owned(), error }
    }

    pub(super) fn io(path: &Path, verb: &str, error: &io::Error) -> Self {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default();
        Self::new(path, FormatError::new(format!("cannot be {verb}: {cause}")))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.error.position.is_some() { "" } else { " " };
        write!(f, "{}:{gap}{}", self.path.display(), self.error)
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(crate) fn is_same_file(a: &Path, b: &Path) -> bool {
    // Opening a pipe would wait for its writer.
    a == b || a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        let (file, mut bytes) = (fs::File::open(path)?, Vec::new());
        // A pipe has no length, so the read is bounded too.
        if file.metadata()?.len() > MAX_BYTES as u64
            || file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES
        {
            return Err(io::Error::other(past_byte_limit("it")));
        }
        Ok(bytes)
    };
    read().map_err(|error| FileError::io(path, "read", &error))
}

pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    read_bytes(path).map(|bytes| text::decode(&bytes))
}

/// The files with one of these extensions in a folder and all below it, in name order.
pub(crate) fn files_below(
    folder: &Path,
    extensions: &[&str],
) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_map(move |entry| {
        match entry {
            Ok(entry) => {
                let wanted =
                    extensions.iter().any(|extension| has_extension(entry.path(), extension));
                (wanted && (entry.path().is_file() || !entry.path().exists()))
                    .then(|| Ok(entry.into_path()))
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                Some(Err(FileError::io(&path, "read", &error.into_io_error()?)))
            }
        }
    })
}

/// A folder's visible folders, each ending in a separator, then its files with these extensions.
pub(crate) fn names_in(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<(bool, String)> = entries
        .filter_map(|entry| {
            let name =
                entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
            if entry.path().is_dir() {
                return Some((false, name + std::path::MAIN_SEPARATOR_STR));
            }
            let wanted = extensions.iter().any(|extension| has_extension(&entry.path(), extension));
            wanted.then_some((true, name))
        })
        .collect();
    names.sort();
    names.into_iter().map(|(_, name)| name).collect()
}
