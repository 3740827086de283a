//! A command as it is listed by the keymap, the palette (the dialog that searches the commands) and
//! the shortcut sheet (the dialog that lists their keys).

use super::Command;
use crate::{
    language::Message,
    ui::input::command_info::{CommandInfo, Group},
};

/// A command with its names and default keys. Its id and keys are owned, since some are put
/// together at run time.
#[derive(Clone)]
pub(crate) struct CommandEntry {
    pub command: Command,
    /// Its name in the settings file, which never changes.
    pub id: String,
    /// The heading under which it is listed.
    pub group: Group,
    pub label: Message,
    /// Its keys until the user changes them, separated by spaces.
    pub default_keys: String,
}

impl CommandEntry {
    /// Returns the entry of a command that has a description.
    pub(super) fn new(command: Command, info: CommandInfo) -> Self {
        Self {
            command,
            id: info.id.into(),
            group: info.group,
            label: info.label.into(),
            default_keys: info.default_keys.into(),
        }
    }

    /// Returns the entry of a game's own command, or none for a shared one.
    pub fn of_game_command(command: Command) -> Option<Self> {
        Some(Self::new(command, command.game_command_info()?))
    }
}
