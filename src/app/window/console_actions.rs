//! Showing the console, doing what was chosen there, and going on through a campaign, which is a
//! chain of levels that each name the next.

use egui::{Context, Memory, Ui};

use super::{opening::label_of_opening, state::App};
use crate::{
    app::{
        catalogue,
        console::{ChosenLevel, Console, Exit},
        dialogs::PathPurpose,
        library,
        loader::Load,
    },
    engine::Job,
    formats::import::Choices,
    profile::LevelSource,
    ui::{audio::Sound, document::Tab, input::commands::Command},
};

/// The title of the alert about a campaign that cannot go on.
const NEXT_NOT_OPENED: &str = "The next level was not opened";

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
            Exit::PlayLevel(level) => self.play_chosen_level(level),
            Exit::EditNew(tab) => {
                self.add_tab(tab);
                self.stop_playtest(ui);
            }
            Exit::Edit(source) => self.open_then(&source, Self::stop_playtest),
            Exit::EditTab(index) => {
                self.activate(index);
                self.stop_playtest(ui);
            }
        }
    }

    /// Opens and checks a level that was chosen in the console, and plays it. The console stays
    /// open until then, and says why if it cannot be played.
    fn play_chosen_level(&mut self, level: ChosenLevel) {
        let ChosenLevel { name, make_tab, seats } = level;
        let work = move |_: &Job| {
            let tab = make_tab().map_err(|error| error.to_string())?;
            match tab.first_error() {
                Some(error) => Err(format!("that level cannot be played: {error}")),
                None => Ok(tab),
            }
        };
        let label = format!("Opening {name}");
        self.loader.push(Load::new(label, work, |app: &mut Self, opened, ctx| match opened {
            Some(Ok(mut tab)) => {
                if let Some(seats) = seats {
                    tab.begin_match(seats, &mut app.context);
                }
                app.play_in_whole_window(tab, ctx);
            }
            Some(Err(failure)) => {
                app.context.audio.play(Sound::Bump);
                if let Some(console) = &mut app.console {
                    console.show_failure(failure);
                }
            }
            None => {}
        }));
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
    pub(super) fn play_next_level(&mut self, name: &str) {
        match self.find_next_level(name) {
            // A file is played in its own tab, with any edits that are not saved yet.
            Some(source @ LevelSource::File(_)) => self.open_then(&source, Self::play_from_start),
            Some(source) => self.play_built_in_level(source),
            None => {
                let cause = format!(
                    "There is no built-in level and no file beside this one called `{name}`."
                );
                self.context.messages.alert(NEXT_NOT_OPENED, cause);
            }
        }
    }

    /// Opens a built-in level that a campaign goes on to in the console's tab, and plays it.
    fn play_built_in_level(&mut self, source: LevelSource) {
        let label = label_of_opening(&source);
        let work = move |job: &Job| library::open(&source, &Choices::default(), job);
        self.loader.push(Load::new(label, work, |app: &mut Self, opened, ctx| match opened {
            Some(Ok(mut tab)) => {
                tab.provenance_mut().source = None;
                app.replace_console_tab(tab);
                app.play_from_start(ctx);
            }
            Some(Err(error)) => app.context.messages.alert(NEXT_NOT_OPENED, error),
            None => {}
        }));
    }

    /// Begins a new game in the active tab, in the whole window if the last game had that.
    fn play_from_start(&mut self, ctx: &Context) {
        if self.tab().is_playing() {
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
}
