//! Reads and writes every file format, as bytes in and bytes out. It does no I/O itself.

pub(crate) mod attempts;
#[cfg(test)]
pub(crate) mod conformance;
mod contents;
pub(crate) mod error;
pub(crate) mod export;
pub(crate) mod file_text;
pub(crate) mod format;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
pub(crate) mod import;
pub(crate) mod layout;
pub(crate) mod layout_map;
pub(crate) mod pack;
pub(crate) mod pins;
pub(crate) mod render;
pub(crate) mod replay;
pub(crate) mod room_text;
pub(crate) mod sketch;
mod table;
pub(crate) mod text;
pub(crate) mod ticks;
mod traits;
pub(crate) mod versions;
pub(crate) mod web_page;

use crate::language::Message;
pub(crate) use contents::{Contents, IMPORT_NOTICE_CODE, Opened};
pub use error::FormatError;
pub(crate) use file_text::{FileText, Syntax};
pub(crate) use table::{FileTable, GameEntry};
pub(crate) use traits::{
    BuiltInLevels, GameFiles, LevelFormat, LevelInfo, Loaded, Notation, PinField, Renamed,
    built_in_names, present_name,
};

/// The most bytes in any file, and in any layer or picture once it is decompressed.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// Returns the error about something that is larger than [`MAX_BYTES`].
pub(crate) fn past_byte_limit(what: Message) -> FormatError {
    FormatError::new(message!("files-past-byte-limit", what, limit = MAX_BYTES >> 20))
}
