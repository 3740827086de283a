//! The one list of commands, which feeds the menus, keys, tooltips and palette.

mod command;
mod controls;
mod entry;
mod game_command;
mod shared;
mod target;

pub(crate) use command::Command;
pub(crate) use controls::{Control, KEYBOARD_PLAYERS, Spare};
pub(crate) use entry::Entry;
pub(crate) use game_command::GameCommand;
pub(crate) use shared::shared_entries;
pub(crate) use target::Target;

pub(crate) use super::command_info::{CommandInfo, Group, MenuSlot};
