//! All file input and output.

mod files;
#[cfg(feature = "editor")]
pub(crate) mod level_finder;
mod levels;
#[cfg(feature = "editor")]
pub(crate) mod records;
#[cfg(feature = "editor")]
pub(crate) mod recovery;
mod save;
#[cfg(feature = "editor")]
pub(crate) mod settings;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod watch;

pub(crate) use files::{
    FileError, files_below, has_extension, is_same_file, names_in, read_bytes, read_text,
};
pub(crate) use levels::{LevelFile, write_export};
pub(crate) use save::{Replace, SaveError, save, sweep, write_atomically};

pub(crate) const LEVEL_EXTENSION: &str = "ron";
pub(crate) const REPLAY_EXTENSION: &str = "replay";

/// Of every file that may be opened.
pub(crate) fn openable_extensions() -> Vec<&'static str> {
    [LEVEL_EXTENSION, REPLAY_EXTENSION]
        .into_iter()
        .chain(crate::formats::import::EXTENSIONS)
        .collect()
}
