//! Levels in any format, to and from files.

use std::{cell::Cell, path::Path};

use super::{FileError, read_bytes, write_atomically};
use crate::{
    engine::Stamp,
    formats::{
        FileText, FormatError, MAX_BYTES,
        export::Export,
        import::{self, Choices, Opened},
        past_byte_limit,
    },
};

/// A file that holds a level or a replay, as read.
#[derive(Clone, Debug)]
pub(crate) struct LevelFile {
    pub opened: Opened,
    pub stamp: Stamp,
}

impl LevelFile {
    pub fn read(path: &Path, choices: &Choices) -> Result<Self, FileError> {
        let bytes = read_bytes(path)?;
        let allowance = Cell::new(MAX_BYTES);
        let neighbours = |name: &str| {
            let neighbour = path.with_file_name(name.replace('\\', "/"));
            // A file cannot make the program wait on a pipe, or read one large file many times over.
            if !neighbour.is_file() {
                return Err(format!("{} is not a file", neighbour.display()));
            }
            let too_much = || {
                past_byte_limit(&format!(
                    "{}, with the other files that this one names,",
                    neighbour.display()
                ))
            };
            let length = neighbour.metadata().map_or(0, |found| found.len() as usize);
            allowance
                .set(allowance.get().checked_sub(length).ok_or_else(|| too_much().to_string())?);
            read_bytes(&neighbour).map_err(|error| error.to_string())
        };
        let file = import::File {
            bytes: &bytes,
            stem: &path.file_stem().unwrap_or_default().to_string_lossy(),
            extension: &path.extension().unwrap_or_default().to_string_lossy(),
            neighbours: &neighbours,
        };
        let opened = import::open(&file, choices).map_err(|error| FileError::new(path, error))?;
        Ok(Self { opened, stamp: Stamp::of(&bytes) })
    }

    pub fn text(&self) -> Result<FileText<'_>, FormatError> {
        FileText::in_syntax(&self.opened.text, self.opened.syntax)
    }
}

/// A companion that is there already is left alone, as it may have been redrawn.
pub(crate) fn write_export(path: &Path, export: &Export) -> Result<(), FileError> {
    write_atomically(path, &export.bytes)?;
    let companion = export.companion.iter().map(|(name, bytes)| (path.with_file_name(name), bytes));
    companion
        .filter(|(path, _)| !path.exists())
        .try_for_each(|(path, bytes)| write_atomically(&path, bytes))
}
