//! Import of Sokoban levels and collections, in the `.xsb` and `.sok` formats.
//!
//! A *board* is the drawing of one level. The player is called the *pusher*, and pushes *boxes*
//! onto *goals*.

mod board;
mod collection;
mod read;
mod rows;
mod stacks;
mod titles;

pub(crate) use read::{Excerpt, levels_of_collection};
pub(super) use read::{read, recognises};
