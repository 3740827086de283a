//! How the window is arranged, which all tabs share and which is forgotten at exit.

use egui::{Id, util::IdTypeMap};

use super::clipboard::Clipboard;
use crate::ui::{input::tool::Toolbox, widgets::ButtonRow};

/// A page of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Default)]
pub(crate) enum Page {
    /// The level's properties, or the game in a playtest.
    #[default]
    Main,
    /// The game's analysis of the level, in a game that has such a page.
    Analysis,
    /// The list of undo steps.
    History,
}

/// The arrangement of the window: the tool in hand, the page on show and the like.
#[derive(Default)]
pub(crate) struct Workspace {
    pub toolbox: Toolbox,
    pub clipboard: Clipboard,
    pub page: Page,
    /// Whether a game has the whole window, with no editor round it.
    pub is_full_window: bool,
    /// Whether the field of the level's name is to take the focus when it is next shown.
    pub should_focus_name: bool,
    /// The buttons on the card at the end of a game.
    pub end_buttons: ButtonRow,
    /// One value for each game, which all of that game's tabs share. The value's type is its key.
    game_states: IdTypeMap,
}

impl Workspace {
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
