//! Copies of unsaved work, for after a crash.
//!
//! Each running program keeps its copies in a folder of its own, and holds a lock in it. A folder
//! whose lock is free belongs to a program that died, and the copies in it are *orphans*.

mod autosave;
mod file;
pub(super) mod folder;
mod orphans;

pub(crate) use autosave::Autosaver;
pub(crate) use file::RecoveryCopy;
pub(crate) use orphans::Orphans;
