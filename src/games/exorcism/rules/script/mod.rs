//! The language of ghost scripts and moves files.
//!
//! A text is a list of actions, each with an optional count, as in `up 2, fire`. `repeat 3 { … }`
//! plays its body several times, and `#` or `//` begins a comment. A moves file may also have
//! labels such as `p2:`, which say whose the following actions are. Every word has a Spanish
//! form too.

mod advice;
mod dialect;
pub(crate) mod edit;
mod expand;
mod ghost_script;
mod kind;
pub(crate) mod lexer;
mod moves;
mod parser;
mod splice;
#[cfg(test)]
pub(crate) mod tests;
mod unroll;
mod vocabulary;

pub(crate) use ghost_script::Script;
pub(crate) use moves::{Moves, write_moves};
pub(crate) use parser::{MAX_ACTIONS, ScriptError, Word};
pub(crate) use vocabulary::Language;
