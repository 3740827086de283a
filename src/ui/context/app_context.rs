//! The shared parts of the window, gathered for the entry points of games and screens.

use super::{CommandSender, Messages, Workspace};
use crate::{
    profile::{LevelFinder, Settings, StampStore, progress::ProgressBook},
    ui::{
        audio::Audio,
        input::{HeldInput, commands::CommandEntry, keymap::Keymap},
        records::RecordsQueue,
    },
};

/// What the window shares with every tab, in parts that are independent of each other.
///
/// The whole is for the entry points of a game and for the functions that lay a screen out. Other
/// functions take the parts that they use.
pub(crate) struct AppContext {
    /// The user's settings, which are saved when they change.
    pub settings: Settings,
    /// The way to the database of players and played games.
    pub records: RecordsQueue,
    /// Each player's progress through packs.
    pub progress: ProgressBook,
    /// Finds the file of a level that another names as its next.
    pub level_finder: Box<dyn LevelFinder>,
    /// The stored stamps: named pieces of levels, to be placed again.
    pub stamps: Box<dyn StampStore>,
    pub audio: Audio,
    /// The keys, buttons and sticks that are held in this frame.
    pub input: HeldInput,
    /// The keymap, and the requests that controls send to the window.
    pub commands: CommandSender,
    /// What the user is being told, in the status bar or a dialog.
    pub messages: Messages,
    /// The selected tool, the side panel's page and the like.
    pub workspace: Workspace,
}

impl AppContext {
    /// Returns a context with no sound device. `entries` lists every command, for the keymap.
    pub fn new(
        settings: Settings,
        entries: &'static [CommandEntry],
        records: RecordsQueue,
        progress: ProgressBook,
        level_finder: Box<dyn LevelFinder>,
        stamps: Box<dyn StampStore>,
    ) -> Self {
        Self {
            commands: CommandSender::new(Keymap::new(entries, &settings.keys)),
            settings,
            records,
            progress,
            level_finder,
            stamps,
            audio: Audio::default(),
            input: HeldInput::default(),
            messages: Messages::default(),
            workspace: Workspace::default(),
        }
    }
}
