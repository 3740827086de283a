//! Reading a pack's file, and the levels that it lists.

use std::path::{self, Path, PathBuf};

use super::{FileError, LevelFile, has_extension, read_bytes};
use crate::{
    engine::{Fingerprint, Place, Problem},
    formats::{
        FileTable, FormatError,
        import::Choices,
        pack::{Pack, unreadable_level_error},
        text,
        versions::Newer,
    },
    language::Message,
};

/// A pack, as it was read from its file.
pub(crate) struct PackFile {
    pub pack: Pack,
    /// The folder that its paths start from, with no links in it.
    pub folder: PathBuf,
    /// Warnings about parts of the file that a save would drop or change.
    pub leftovers: Vec<Problem>,
    /// The fingerprint of the file's bytes, to tell later whether it has changed.
    pub fingerprint: Fingerprint,
}

impl PackFile {
    /// Reads a pack, and none of its levels.
    pub fn open(path: &Path, table: &FileTable) -> Result<Self, FileError> {
        let bytes = read_bytes(path)?;
        let text = text::decode(&bytes);
        let loaded = Pack::from_ron(&text).map_err(|error| {
            // If a newer release wrote the file, that is the likely cause, so it is reported
            // instead.
            FileError::new(path, table.newer_version(&text).map_or(error, Newer::refusal))
        })?;
        Ok(Self {
            pack: loaded.level,
            folder: folder_of(path),
            leftovers: loaded.leftovers,
            fingerprint: Fingerprint::of(&bytes),
        })
    }
}

/// Returns whether a path has a pack's extension.
pub(crate) fn names_pack(path: &Path) -> bool {
    has_extension(path, Pack::EXTENSION)
}

/// Returns the folder that holds a file, or will once it is saved, with all links resolved.
pub(crate) fn folder_of(file: &Path) -> PathBuf {
    let file = dunce::canonicalize(file).or_else(|_| path::absolute(file)).unwrap_or_default();
    let folder = file.parent().unwrap_or(&file);
    dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())
}

/// Reads a file that a pack lists. The error says why it is not a level, and does not name it.
pub(crate) fn open_level(path: &Path, table: &FileTable) -> Result<LevelFile, Problem> {
    let not_a_level = |message: Message| Err(Problem::error("not-a-level", message, Place::Level));
    if matches!(path.try_exists(), Ok(false)) {
        return Err(missing_level_error(path));
    } else if path.is_dir() {
        return not_a_level(message!("storage-level-is-folder"));
    } else if path.exists() && !path.is_file() {
        // Reading a pipe could wait for ever.
        return not_a_level(message!("storage-level-is-device"));
    } else if names_pack(path) {
        return not_a_level(message!("storage-level-is-pack"));
    }
    let file = LevelFile::open(path, table, &Choices::default()).map_err(|failure| {
        let cause = message!("storage-level-ambiguous");
        let asks = failure.error.question.is_some();
        unreadable_level_error(&if asks { FormatError::new(cause) } else { failure.error })
    })?;
    if file.opened.contents().is_ok_and(|contents| contents.is_replay()) {
        return not_a_level(message!("storage-level-is-replay"));
    }
    Ok(file)
}

/// Returns the error about a file that is not there. It points out one whose name differs only in
/// letter case, since the pack may come from a system where that does not matter.
fn missing_level_error(path: &Path) -> Problem {
    let name = path.file_name().unwrap_or_default();
    let neighbours = path.parent().and_then(|folder| folder.read_dir().ok());
    let mut names = neighbours.into_iter().flatten().flatten().map(|entry| entry.file_name());
    let message = match names.find(|other| other != name && other.eq_ignore_ascii_case(name)) {
        Some(other) => {
            message!("storage-level-miscased", other = other.to_string_lossy().into_owned())
        }
        None => message!("storage-level-missing"),
    };
    Problem::error("missing-level", message, Place::Level)
}
