//! Exorcism's files: levels, moves, stamps and states as text, and maps to and from other editors.

mod fields;
#[cfg(test)]
mod import_tests;
mod level;
mod level_file;
mod notation;
mod sketching;
pub(super) mod stamp;
#[cfg(test)]
mod tests;
mod version_2;
mod vocabulary;
