//! Reads and writes the RON and JSON of our own files: their header, their limits, and errors that
//! give a line and a column.

mod added;
mod errors;
mod outline;
mod raw_fields;
mod read;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

pub(crate) use added::Added;
pub(crate) use outline::{MAX_NESTING, check_structure};
pub(crate) use raw_fields::RawFields;
pub(crate) use read::{FileText, Syntax, read_without_game};
pub(crate) use tokens::replace_no_break_spaces;
pub(crate) use write::{Fields, quoted, with_name};
