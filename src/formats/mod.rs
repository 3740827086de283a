//! Files as bytes in and bytes out. Pure.

pub(crate) mod error;
pub(crate) mod export;
pub(crate) mod file_text;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
pub(crate) mod import;
pub(crate) mod layout;
pub(crate) mod render;
pub(crate) mod replay;
pub(crate) mod room_text;
pub(crate) mod sketch;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod ticks;
mod traits;

pub use error::FormatError;
pub(crate) use traits::{
    BuiltInLevels, GameFiles, LevelFormat, LevelInfo, Loaded, Notation, built_in_names,
};

pub(crate) use file_text::{FileText, Syntax};

/// Of any file, and of any layer or picture once it is decompressed.
pub(crate) const MAX_BYTES: usize = 64 << 20;

pub(crate) fn past_byte_limit(what: &str) -> FormatError {
    FormatError::new(format!("{what} is past the limit of {} MiB", MAX_BYTES >> 20))
}

/// The version of a level or replay that a later release wrote, if the text is one.
pub(crate) fn newer_version(text: &str) -> Option<u64> {
    let syntax = if text.trim_start().starts_with('{') { Syntax::Json } else { Syntax::Ron };
    let header = FileText::in_syntax(text, syntax).ok()?.header;
    let newest =
        if header.is_replay() { replay::VERSION } else { crate::games::exorcism::files::VERSION };
    Some(header.version).filter(|&version| version > newest)
}
