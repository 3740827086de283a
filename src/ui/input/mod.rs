//! Commands, and the keys and gamepads that give them.

pub(crate) mod commands;
pub(crate) mod gamepad;
pub(crate) mod keymap;
