//! How the window is arranged, which all tabs share and which is forgotten at exit.

use std::sync::Arc;

use egui::{Id, util::IdTypeMap};

use super::clipboard::Clipboard;
use crate::{
    grid::Direction,
    profile::attempts::AttemptLibrary,
    ui::{
        HAS_EDITOR,
        input::{
            commands::{Command, Control},
            tool::Toolbox,
        },
        widgets::ButtonRow,
    },
};

/// A page of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub(crate) enum Page {
    /// The level's properties, or the game in a playtest.
    #[default]
    Main,
    /// The game's analysis of the level, in a game that has such a page.
    Analysis,
    /// Players' attempts, once some are loaded.
    Attempts,
    /// The list of undo steps.
    History,
}

/// What a game is told of the pack that it is being played in. While there is one, the game shows
/// no help and no way to edit.
pub(crate) struct PackPlay {
    /// The label and the command of each button to show at the end of the game.
    pub actions: Vec<(&'static str, Command)>,
    /// The name of the level that follows, if one does.
    pub next_name: Option<String>,
}

/// The arrangement of the window: the selected tool, the side panel's page and the like.
#[derive(Default)]
pub(crate) struct Workspace {
    pub toolbox: Toolbox,
    pub clipboard: Clipboard,
    pub page: Page,
    /// The players' attempts that are loaded, of which each tab shows those on its own levels.
    pub attempts: Arc<AttemptLibrary>,
    /// Whether a game has the whole window, with no editor round it.
    pub is_full_window: bool,
    /// Whether the game on show was begun from the console, to which leaving it returns.
    pub is_from_console: bool,
    /// The id of the game of which the console can resume one that was left unfinished, if any.
    pub left_game: Option<&'static str>,
    /// The pack that the game on show is played in, if it is.
    pub pack: Option<PackPlay>,
    /// Whether packs are played by touch. The host may set it, and the first touch in a pack does.
    pub is_touch: bool,
    /// Whether a keyboard is known to be at hand, even though packs are played by touch.
    pub has_keyboard: bool,
    /// Whether the field of the level's name is to take the focus when it is next shown.
    pub should_focus_name: bool,
    /// The buttons on the card at the end of a game.
    pub end_buttons: ButtonRow,
    /// One value for each game, which all of that game's tabs share. The value's type is its key.
    game_states: IdTypeMap,
}

impl Workspace {
    /// Returns whether the editor's panels and tools are on show, and not only a game.
    /// Otherwise nothing on show uses the editor's words, such as "playtest" and "branch".
    pub fn shows_editor(&self) -> bool {
        HAS_EDITOR && !self.is_full_window
    }

    /// Returns whether the game on show is played in a pack.
    pub fn is_in_pack(&self) -> bool {
        self.pack.is_some()
    }

    /// Returns the label and the command of the button that leaves a game outside a pack.
    pub fn way_out(&self) -> (&'static str, Command) {
        if self.is_from_console {
            (tr!("document-back-to-console"), Command::Console)
        } else {
            (tr!("document-edit-level"), Command::Playtest)
        }
    }

    /// Returns the buttons for the end of a game, which are the pack's or else the game's `own`.
    pub fn end_actions(&self, own: &[(&'static str, Command)]) -> Vec<(&'static str, Command)> {
        self.pack.as_ref().map_or(own, |pack| &pack.actions).to_vec()
    }

    /// Applies a command to the buttons at the end of a game: a direction selects the next or the
    /// previous one, and Fire or Enter presses it. `now` is in seconds on the window's clock.
    pub fn work_end_buttons(&mut self, command: Command, now: f64) {
        let buttons = &mut self.end_buttons;
        match command {
            Command::Player(_, Control::Move(way)) | Command::Cursor(way) => {
                let is_back = matches!(way, Direction::Left | Direction::Up);
                buttons.step(if is_back { -1 } else { 1 }, now);
            }
            Command::Player(_, Control::Fire) if buttons.has_settled(now) => buttons.enter(),
            // A button that is still being hammered was meant for the game.
            Command::Player(_, Control::Fire) => buttons.step(0, now),
            Command::Apply => buttons.enter(),
            _ => {}
        }
    }

    /// Shows a page of the side panel, or the main page if that one is already on show.
    pub fn toggle_page(&mut self, page: Page) {
        self.page = if self.page == page { Page::Main } else { page };
    }

    /// Returns what one game's tabs share. The game chooses the type, which is also the key.
    pub fn game_state<T: Clone + Default + 'static>(&self) -> T {
        self.game_states.get_temp(Id::NULL).unwrap_or_default()
    }

    /// Returns what one game's tabs share, to be changed.
    pub fn game_state_mut<T: Clone + Default + Send + Sync + 'static>(&mut self) -> &mut T {
        self.game_states.get_temp_mut_or_default(Id::NULL)
    }
}
