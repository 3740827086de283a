//! A row of the tables of shared commands.

use crate::ui::input::{command_info::CommandInfo, commands::Command};

/// A shared command with its description.
pub(super) struct Row {
    pub command: Command,
    pub info: CommandInfo,
}

impl Row {
    pub const fn new(command: Command, info: CommandInfo) -> Self {
        Self { command, info }
    }
}
