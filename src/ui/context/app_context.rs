//! The shared parts of the window, gathered for the entry points of games and screens.

use super::{CommandSender, Messages, Page, Workspace};
use crate::{
    profile::{
        LevelFinder, Settings,
        records::{Player, Records, Seat},
    },
    ui::{
        audio::{Audio, Sound},
        input::{
            HeldInput,
            commands::{Command, CommandEntry},
            keymap::Keymap,
        },
    },
};

/// What the window shares with every tab, in parts that are independent of each other.
///
/// The whole is for the entry points of a game and for the functions that lay a screen out. Other
/// functions take the parts that they use.
pub(crate) struct AppContext {
    pub settings: Settings,
    pub records: Box<dyn Records>,
    pub level_finder: Box<dyn LevelFinder>,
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
        records: Box<dyn Records>,
        level_finder: Box<dyn LevelFinder>,
    ) -> Self {
        Self {
            commands: CommandSender::new(Keymap::new(entries, &settings.keys)),
            settings,
            records,
            level_finder,
            audio: Audio::default(),
            input: HeldInput::default(),
            messages: Messages::default(),
            workspace: Workspace::default(),
        }
    }

    /// Plays a sound, unless the user has muted them.
    pub fn play_sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.audio.play(sound);
        }
    }

    /// Returns the player who was last chosen on the console, if they are still registered.
    pub fn current_player(&mut self) -> Option<Player> {
        let id = self.settings.player?;
        self.records.players().ok()?.into_iter().find(|player| player.id == id)
    }

    /// Returns the seat of the person at the keys: the current player's, or else a guest's.
    pub fn current_seat(&mut self) -> Seat {
        self.current_player().as_ref().map_or_else(Seat::guest, Seat::from)
    }

    /// Returns whether a shared switch or choice is on, or none for any other command.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        let toolbox = &self.workspace.toolbox;
        match command {
            Command::Grid => Some(self.settings.show_grid),
            Command::Minimap => Some(self.settings.show_minimap),
            Command::LightTheme => Some(self.settings.light_theme),
            Command::Mute => Some(self.settings.muted),
            Command::ReducedMotion => Some(self.settings.reduced_motion),
            Command::RealTime => Some(self.settings.real_time),
            Command::FilledShapes => Some(toolbox.filled),
            Command::Symmetry(symmetry) => Some(toolbox.symmetry == symmetry),
            Command::History => Some(self.workspace.page == Page::History),
            _ => None,
        }
    }
}
