//! The *lobby*: the card before a game, on which its set-up is chosen.
//!
//! A card is a panel that floats over the game.

use crate::ui::{
    context::{CommandSender, Workspace},
    input::{HeldInput, commands::Command},
};

/// The state of the card before a game.
///
/// The card is hidden while the pause menu is open, and comes back after it, so that resuming does
/// not start the game.
#[derive(Default)]
pub(crate) struct Lobby {
    /// Whether the player has left the card. The game must take no steps meanwhile.
    pub is_hidden: bool,
}

impl Lobby {
    /// Hides the card. If the game has the whole window it opens the pause menu, and otherwise it
    /// goes back to the editor.
    pub fn leave(&mut self, commands: &mut CommandSender, workspace: &Workspace) {
        self.is_hidden = true;
        commands.send(if workspace.is_full_window {
            Command::PauseMenu
        } else {
            Command::Playtest
        });
    }

    /// Brings the card back once no menu has the input, and returns whether it is to be shown.
    /// Call it once in each frame, after the game's steps.
    pub fn update_visibility(&mut self, input: &HeldInput) -> bool {
        if !input.is_blocked {
            self.is_hidden = false;
        }
        !self.is_hidden
    }
}
