//! The one list of commands, which feeds the menus, keys, tooltips and palette.

mod command;
mod controls;
mod entry;
pub(crate) mod export_target;
mod game_command;
mod pack_command;
mod shared;

pub(crate) use command::Command;
pub(crate) use controls::{Control, ExtraButton, KEYBOARD_PLAYERS};
pub(crate) use entry::CommandEntry;
pub(crate) use export_target::ExportTarget;
pub(crate) use game_command::GameCommand;
pub(crate) use pack_command::PackCommand;
pub(crate) use shared::{language_choices, shared_entries};

pub(crate) use super::command_info::{CommandInfo, Group, MenuSlot};
