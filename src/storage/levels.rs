//! Levels in any format, to and from files.

use std::{
    cell::Cell,
    path::{Path, PathBuf},
};

use super::{FileError, LEVEL_EXTENSION, overwrite, read_bytes};
use crate::{
    engine::Fingerprint,
    formats::{
        FileTable, MAX_BYTES, Opened,
        export::Export,
        import::{self, Choices},
        past_byte_limit,
    },
    language::Message,
};

/// A file that holds a level or a replay, as it was read.
#[derive(Clone, Debug)]
pub(crate) struct LevelFile {
    /// The level or the replay, before its game has read it.
    pub opened: Opened,
    /// The fingerprint of the file's bytes, to tell later whether it has changed.
    pub fingerprint: Fingerprint,
}

impl LevelFile {
    /// Reads a file in any format that the table knows. `choices` answer an importer's questions.
    pub fn open(path: &Path, table: &FileTable, choices: &Choices) -> Result<Self, FileError> {
        let bytes = read_bytes(path)?;
        let allowance = Cell::new(MAX_BYTES);
        let file = import::File {
            bytes: &bytes,
            stem: &path.file_stem().unwrap_or_default().to_string_lossy(),
            extension: &path.extension().unwrap_or_default().to_string_lossy(),
            neighbours: &|name| read_neighbour(path, name, &allowance),
        };
        let opened = table.open(&file, choices).map_err(|error| FileError::new(path, error))?;
        Ok(Self { opened, fingerprint: Fingerprint::of(&bytes) })
    }
}

/// Reads the file `name` that the one at `path` refers to, such as a tileset, and subtracts its
/// length from `allowance`, the bytes that may still be read. So a file cannot make the program
/// read one large file many times over, nor wait on a pipe.
fn read_neighbour(path: &Path, name: &str, allowance: &Cell<usize>) -> Result<Vec<u8>, Message> {
    let neighbour = path.with_file_name(name.replace('\\', "/"));
    if !neighbour.is_file() {
        return Err(message!("storage-not-a-file", path = neighbour.display()));
    }
    let length = neighbour.metadata().map_or(0, |found| found.len() as usize);
    let Some(left) = allowance.get().checked_sub(length) else {
        let what = message!("storage-with-neighbours", path = neighbour.display());
        return Err(past_byte_limit(what).cause);
    };
    allowance.set(left);
    read_bytes(&neighbour).map_err(Message::of)
}

/// Returns the full path of the file called `name` in the same folder as the file `level`, if there
/// is one. The name may leave out a level's extension.
pub(crate) fn level_beside(level: &Path, name: &str) -> Option<PathBuf> {
    let as_named = level.with_file_name(name);
    let with_extension = level.with_file_name(format!("{name}.{LEVEL_EXTENSION}"));
    dunce::canonicalize([as_named, with_extension].into_iter().find(|path| path.is_file())?).ok()
}

/// Writes an exported file and any *companion*, a file that it refers to, such as a map's tileset.
/// A companion that is there already is left alone, as it may have been redrawn.
pub(crate) fn write_export(
    path: &Path,
    export: &Export,
    table: &FileTable,
) -> Result<(), FileError> {
    overwrite(path, &export.bytes, table)?;
    if let Some(companion) = &export.companion {
        let beside = path.with_file_name(&companion.file_name);
        if !beside.exists() {
            overwrite(&beside, &companion.bytes, table)?;
        }
    }
    Ok(())
}
