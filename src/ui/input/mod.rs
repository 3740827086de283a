//! Commands, and the keys and gamepads that give them.

mod command_info;
pub(crate) mod commands;
mod held;
pub(crate) mod keymap;
pub(crate) mod tool;

pub(crate) use held::{Axes, HeldInput};
