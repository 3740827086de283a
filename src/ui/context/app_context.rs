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
    pub settings: Settings,
    pub records: RecordsQueue,
    pub progress: ProgressBook,
    pub level_finder: Box<dyn LevelFinder>,
    pub stamps: Box<dyn StampStore>,
    pub audio: Audio,
    pub input: HeldInput,
    pub commands: CommandSender,
    pub messages: Messages,
    pub workspace: Workspace,
}

impl AppContext {
    /// Returns a context with no sound device, given every command and the host's stores.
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
