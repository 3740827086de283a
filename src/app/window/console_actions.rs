//! Showing the console, doing what was chosen there, and going on through a campaign, which is a
//! chain of levels that each name the next.

use egui::{Context, Memory, Ui};

use super::state::App;
use crate::{
    app::{
        catalogue,
        console::{Console, Exit},
        dialogs::PathPurpose,
        library,
    },
    formats::import::Choices,
    profile::LevelSource,
    storage::FileError,
    ui::{document::Tab, input::commands::Command},
};

impl App {
    /// Opens the console at the game with this id, or else at the first.
    pub fn open_console(&mut self, game: Option<&str>) {
        self.console = Some(Console::at(game.unwrap_or(catalogue::first().info.id)));
    }

    /// Shows the console if it is open, and does what the user chooses there.
    pub(super) fn show_console(&mut self, ui: &mut Ui) {
        let Some(console) = &mut self.console else { return };
        let Some(exit) = console.show(ui, &mut self.context, &self.tabs) else { return };
        ui.request_repaint();
        ui.memory_mut(Memory::stop_text_input);
        match exit {
            Exit::Back => self.console = None,
            Exit::ExportRecords(game) => self.ask_for_path(PathPurpose::ExportRecords(game), ui),
            Exit::Play(tab) => self.play_in_whole_window(tab, ui),
            Exit::EditNew(tab) => {
                self.add_tab(tab);
                self.stop_playtest(ui);
            }
            Exit::Edit(source) => {
                self.open_or_ask(&source);
                self.stop_playtest(ui);
            }
            Exit::EditTab(index) => {
                self.activate(index);
                self.stop_playtest(ui);
            }
        }
    }

    /// Adds a tab and gives its game the whole window, starting one unless it is under way.
    fn play_in_whole_window(&mut self, tab: Box<dyn Tab>, ctx: &Context) {
        self.replace_console_tab(tab);
        let is_playing = self.tab().is_playing();
        self.context.workspace.is_full_window = is_playing;
        if !is_playing {
            self.run(Command::FullWindow, ctx);
        }
    }

    /// Returns the active tab to its editor, if it is being played.
    fn stop_playtest(&mut self, ctx: &Context) {
        if self.tab().is_playing() {
            // The command toggles between playing and editing.
            self.run(Command::Playtest, ctx);
        }
    }

    /// Adds a tab, and closes the one that the console opened before, unless that was edited or
    /// saved.
    fn replace_console_tab(&mut self, tab: Box<dyn Tab>) {
        let previous = self.console_tab.replace(tab.id());
        self.add_tab(tab);
        let is_disposable = |tab: &dyn Tab| {
            Some(tab.id()) == previous
                && !tab.can_run(Command::Undo, &self.context)
                && tab.path().is_none()
        };
        if let Some(index) = self.find_tab(is_disposable) {
            self.remove_tab(index);
        }
    }

    /// Opens the level with this name that a campaign goes on to, and plays it from the start.
    pub(super) fn play_next_level(&mut self, name: &str, ctx: &Context) {
        let opened = match self.find_next_level(name) {
            Some(source) => self.open_next_level(&source).map_err(|error| error.to_string()),
            None => Err(format!(
                "There is no built-in level and no file beside this one called `{name}`."
            )),
        };
        if let Err(cause) = opened {
            self.context.messages.alert("The next level was not opened", cause);
        } else if self.tab().is_playing() {
            self.run(Command::Restart, ctx);
        } else if self.context.workspace.is_full_window {
            self.run(Command::FullWindow, ctx);
        } else {
            self.run(Command::Playtest, ctx);
        }
    }

    /// Returns the level with this name: a file beside the active tab's, or else one that its game
    /// has built in.
    fn find_next_level(&self, name: &str) -> Option<LevelSource> {
        if let Some(file) = self.tab().provenance().file()
            && let Some(neighbour) = self.context.level_finder.file_beside(file, name)
        {
            return Some(LevelSource::File(neighbour));
        }
        let built_in = catalogue::built_in_sources(self.tab().info().id);
        built_in.into_iter().find(|source| library::name_of(source) == name)
    }

    /// Makes a campaign's next level the active tab.
    fn open_next_level(&mut self, source: &LevelSource) -> Result<(), FileError> {
        match source {
            // A file is played in its own tab, with any edits that are not saved yet.
            LevelSource::File(_) => self.open(source, &Choices::default()),
            LevelSource::Shipped { .. } => {
                let mut tab = library::open(source, &Choices::default())?;
                tab.provenance_mut().source = None;
                self.replace_console_tab(tab);
                Ok(())
            }
        }
    }
}
