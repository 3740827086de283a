//! Import of a grid from plain text, which is either a table or a map drawn in characters.

mod map;
mod read;
mod row;

pub(super) use read::read;
