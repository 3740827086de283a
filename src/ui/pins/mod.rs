//! A level's pinned games in the editor: checking them after each edit, and their list.
//!
//! `L` is the type of the level, and `M` is what a pin records of its game.

mod checker;
mod list;

pub(crate) use checker::{PinChecker, PinnedStep};
pub(crate) use list::{PinEditor, refuse_long_game};
