//! Keys, and the commands that they run.

mod bindings;
mod chord;

pub(crate) use bindings::Keymap;
pub(crate) use chord::{Chord, is_modifier};
