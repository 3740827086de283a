//! The card before a game, where its set-up is chosen.

use crate::ui::{
    context::{CommandSender, Workspace},
    input::{HeldInput, commands::Command},
};

/// It waits behind the pause menu, so that resuming does not start the game.
#[derive(Default)]
pub(crate) struct Lobby {
    pub is_hidden: bool,
}

impl Lobby {
    pub fn leave(&mut self, commands: &mut CommandSender, workspace: &Workspace) {
        self.is_hidden = true;
        commands.send(if workspace.play_only { Command::PauseMenu } else { Command::Playtest });
    }

    /// Once a frame, after the game's steps, of which there must be none while it is hidden.
    pub fn shows(&mut self, input: &HeldInput) -> bool {
        self.is_hidden &= input.blocked;
        !self.is_hidden
    }
}
