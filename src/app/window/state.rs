//! Everything that the window holds, and the basic changes to its list of tabs.

use std::{collections::VecDeque, path::PathBuf, sync::Arc, time::Duration};

use super::{autosave::Autosave, host_languages::HostLanguages};
use crate::{
    app::{
        catalogue, console::Console, dialogs::Dialog, file_picker::FilePicker, gamepad::Gamepads,
        loader::Loader, viewport::ScreenFit, web_browser::WebBrowser,
    },
    profile::LevelSource,
    storage::{self, recovery::Orphans, settings::SettingsFile, watch::Watcher},
    ui::{
        context::AppContext, document::Tab, input::commands::Command, keyboard::Keyboard,
        pack_game::PackGame,
    },
};

/// The window, with its tabs and whatever is in front of them.
pub(crate) struct App {
    /// The open documents, from left to right. Once the app is made, there is always at least one.
    pub(super) tabs: Vec<Box<dyn Tab>>,
    /// The index of the tab that is on show.
    pub(super) active: usize,
    /// The id of the tab that the program opened so as to have one, which the user did not choose.
    pub(super) first_tab: Option<u64>,
    pub(crate) context: AppContext,

    /// The games console, which covers the tabs while it is open.
    pub(super) console: Option<Console>,
    /// The games that were begun from the console and have not been left. The last is on show.
    pub(super) visits: Vec<Visit>,
    /// The last of those that was left unfinished. It stands still until it is resumed.
    pub(super) left_game: Option<Box<dyn Tab>>,
    /// The pack that is being played, which covers the tabs.
    pub(super) pack: Option<PackInPlay>,

    /// The dialog that is on show.
    pub(super) dialog: Option<Dialog>,
    /// Dialogs that wait for their turn. None of them depends on which tab is active.
    pub(super) queued_dialogs: VecDeque<Dialog>,
    /// Files that were dropped on the window, and wait for the dialogs to close.
    pub(super) dropped_files: VecDeque<PathBuf>,

    /// The files that are being read in the background.
    pub(super) loader: Loader<Self>,
    /// The longest that a frame waits for them.
    pub(crate) load_wait: Duration,
    /// Whether the tabs that the program starts with are still being opened.
    pub(super) is_starting: bool,

    /// The writer of recovery copies, or `None` where there is no settings folder.
    pub(super) autosave: Option<Autosave>,
    /// The settings folder, until it has been searched for the copies that earlier runs left.
    pub(super) unsearched_home: Option<PathBuf>,
    /// The recovery copies that earlier runs left, until the user has decided about them.
    pub(super) orphans: Orphans,
    /// The watch for changes that other programs make to the tabs' files.
    pub(super) watcher: Watcher,
    pub(super) settings_file: SettingsFile,
    /// The languages of the system and of the command line.
    pub(super) languages: HostLanguages,
    /// The means of showing the system's file dialogs.
    pub(super) picker: Arc<dyn FilePicker>,
    /// The means of previewing a web page.
    pub(in crate::app) web_browser: WebBrowser,

    pub(super) gamepads: Gamepads,
    pub(super) keyboard: Keyboard,

    /// The window's title as it was last set. It is empty before the first frame.
    pub(super) title: String,
    /// Whether the window may close, since every unsaved tab has been asked about.
    pub(super) may_quit: bool,
    /// The tab that the tab bar last scrolled into view.
    pub(super) revealed_tab: RevealedTab,
    /// What fits the size of the window and of the interface to the screen.
    pub(super) screen_fit: ScreenFit,
}

/// A game that was begun from the console, with what is to come back when it is left.
pub(super) struct Visit {
    /// The id of the game's tab.
    pub tab: u64,
    pub console: Console,
    /// The id of the tab that was active before.
    pub tab_before: u64,
    /// Whether that tab had the whole window.
    pub was_full_window: bool,
}

/// A pack that is being played in the whole window, with what it was opened from.
pub(super) struct PackInPlay {
    pub game: PackGame,
    pub host: Host,
}

/// What a pack was opened from, and goes back to.
pub(super) enum Host {
    /// The program was started to play it.
    Nothing,
    Editor,
    Console(Box<Console>),
}

impl Host {
    /// Returns whether a command leaves the pack and comes back here.
    pub fn is_reached_by(&self, command: Command) -> bool {
        match self {
            Self::Nothing => false,
            Self::Editor => command == Command::Playtest,
            Self::Console(_) => matches!(command, Command::Console | Command::CloseTab),
        }
    }
}

/// The tab that the tab bar last scrolled into view. It scrolls again when either field changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct RevealedTab {
    pub index: usize,
    /// The width that the bar had then, in points.
    pub bar_width: f32,
}

impl App {
    /// Returns the active tab.
    pub(crate) fn tab(&self) -> &dyn Tab {
        &*self.tabs[self.active]
    }

    /// Returns the active tab, to be changed.
    pub(super) fn tab_mut(&mut self) -> &mut dyn Tab {
        &mut *self.tabs[self.active]
    }

    /// Returns the index of the first tab that passes a test.
    pub(super) fn find_tab(&self, is_wanted: impl Fn(&dyn Tab) -> bool) -> Option<usize> {
        self.tabs.iter().position(|tab| is_wanted(&**tab))
    }

    /// Returns the index of the tab that a source is open in. A file is found by any name or hard
    /// link.
    pub(super) fn tab_of(&self, source: &LevelSource) -> Option<usize> {
        self.find_tab(|tab| match (source, tab.path()) {
            (LevelSource::File(path), Some(open)) => storage::is_same_file(path, open),
            _ => tab.provenance().source.as_ref() == Some(source),
        })
    }

    /// Shows a tab. This finishes any gesture in the one that was active, and closes the console
    /// and any pack that is being played.
    pub(super) fn activate(&mut self, index: usize) {
        if let Some(tab) = self.tabs.get_mut(self.active) {
            tab.finish_gesture();
        }
        self.active = index;
        self.console = None;
        self.close_pack();
    }

    /// Stops playing any pack, and returns where it was opened from.
    pub(super) fn close_pack(&mut self) -> Option<Host> {
        let pack = self.pack.take()?;
        self.context.workspace.pack = None;
        self.context.workspace.is_full_window = false;
        Some(pack.host)
    }

    /// Adds a tab at the right, and shows it.
    pub(crate) fn add_tab(&mut self, tab: Box<dyn Tab>) {
        self.tabs.push(tab);
        self.activate(self.tabs.len() - 1);
    }

    /// Moves a tab from one index to another, and shows it.
    pub(super) fn move_tab(&mut self, from: usize, to: usize) {
        self.activate(from);
        let tab = self.tabs.remove(from);
        self.tabs.insert(to, tab);
        self.active = to;
    }

    /// Gives a window with no tabs its first.
    pub(super) fn add_first_tab(&mut self, tab: Box<dyn Tab>) {
        self.first_tab = Some(tab.id());
        self.tabs.push(tab);
    }

    /// Closes the tab that the program opened by itself, unless it has been used or saved.
    pub(super) fn close_untouched_first_tab(&mut self) {
        let gives_way = |tab: &dyn Tab| {
            Some(tab.id()) == self.first_tab && tab.is_untouched() && tab.path().is_none()
        };
        if let Some(index) = self.find_tab(gives_way) {
            self.remove_tab(index);
        }
    }

    /// Removes a tab without asking, and returns it. A new level takes the place of the only one.
    pub(super) fn remove_tab(&mut self, index: usize) -> Box<dyn Tab> {
        let removed = self.tabs.remove(index);
        if self.tabs.is_empty() {
            self.add_first_tab((catalogue::first().blank)());
        }
        if index < self.active {
            self.active -= 1;
        }
        self.active = self.active.min(self.tabs.len() - 1);
        removed
    }

    /// Returns whether a dialog or an alert is on show or waiting, be it the window's or the tab's.
    /// A load counts as one, even before its progress is shown.
    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
            || !self.queued_dialogs.is_empty()
            || self.loader.is_busy()
            || self.context.messages.alert.is_some()
            || (self.console.is_none() && self.has_dialog_in_view())
    }

    /// Returns whether the pack that is being played, or else the active tab, has a dialog.
    fn has_dialog_in_view(&self) -> bool {
        self.pack.as_ref().map_or_else(|| self.tab().has_dialog(), |pack| pack.game.has_dialog())
    }
}
