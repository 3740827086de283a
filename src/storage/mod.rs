//! All file input and output.

mod files;
#[cfg(feature = "editor")]
pub(crate) mod level_finder;
#[cfg(feature = "editor")]
pub(crate) mod level_folder;
mod levels;
mod lock;
pub(crate) mod packs;
#[cfg(feature = "editor")]
pub(crate) mod preview;
#[cfg(feature = "editor")]
pub(crate) mod private;
#[cfg(feature = "editor")]
pub(crate) mod progress;
#[cfg(feature = "editor")]
pub(crate) mod records;
#[cfg(feature = "editor")]
pub(crate) mod recovery;
mod save;
#[cfg(feature = "editor")]
pub(crate) mod settings;
#[cfg(feature = "editor")]
pub(crate) mod stamps;
pub(crate) mod system_error;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod watch;

pub(crate) use files::{
    ANY_EXTENSION, FileAction, FileError, files_below, has_any_extension, has_extension,
    is_same_file, list_folder, read_bytes, read_text,
};
pub(crate) use levels::{LevelFile, level_beside, write_export};
pub(crate) use save::{
    Replace, SaveError, overwrite, remove_abandoned_draft, save, write_own_file,
};

/// The extension of our level files, without its dot.
pub(crate) const LEVEL_EXTENSION: &str = "ron";
/// The extension of our replays, without its dot.
pub(crate) const REPLAY_EXTENSION: &str = "replay";
