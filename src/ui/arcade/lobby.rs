//! The card before a game, where its set-up is chosen.

use crate::ui::{input::commands::Command, shell::Shell};

/// It waits behind the pause menu, so that resuming does not start the game.
#[derive(Default)]
pub(crate) struct Lobby {
    pub is_hidden: bool,
}

impl Lobby {
    pub fn leave(&mut self, shell: &mut Shell) {
        self.is_hidden = true;
        shell.queue.push(if shell.play_only { Command::PauseMenu } else { Command::Playtest });
    }

    /// Once a frame, after the game's steps, of which there must be none while it is hidden.
    pub fn shows(&mut self, shell: &Shell) -> bool {
        self.is_hidden &= shell.blocked;
        !self.is_hidden
    }
}
