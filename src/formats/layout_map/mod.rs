//! Converts between maps and the levels of any game whose level is a *layout*: a room with things
//! on its cells.
//!
//! Each thing is an object of the map. Every other field of the level's own file is a property of
//! the map, so a field that a game gains travels with no change here.

mod copied;
mod fields;
mod game;
mod missing;
#[cfg(test)]
pub(crate) mod test_support;
mod thing;
mod things;

pub(crate) use copied::{read_copied, write_copied};
pub(crate) use game::{MappedGame, importer, to_sketch};
pub(crate) use missing::Completion;
pub(crate) use thing::{MapThing, object_type};
