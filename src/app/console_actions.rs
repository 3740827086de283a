//! Going into the console, and doing what was chosen there.

use egui::Ui;

use super::{
    App, catalogue,
    console::{Console, Exit},
    dialogs::Purpose,
    library,
};
use crate::{
    profile::Source,
    ui::{document::Tab, input::commands::Command},
};

impl App {
    pub fn open_console(&mut self, game: Option<&str>) {
        self.console = Some(Console::at(game.unwrap_or(catalogue::first().cartridge.id)));
    }

    pub(super) fn show_console(&mut self, ui: &mut Ui) {
        let console = self.console.as_mut();
        let Some(exit) =
            console.and_then(|console| console.show(ui, &mut self.context, &self.tabs))
        else {
            return;
        };
        ui.request_repaint();
        ui.memory_mut(egui::Memory::stop_text_input);
        match exit {
            Exit::Back => self.console = None,
            Exit::ExportRecords(game) => self.ask_for_path(Purpose::ExportRecords(game), ui),
            Exit::Play(tab) => {
                self.replace_console_tab(tab);
                self.context.workspace.play_only = self.tab().is_playing();
                if !self.tab().is_playing() {
                    self.run(Command::PlayOnly, ui);
                }
            }
            Exit::EditNew(tab) => self.edit(|app| app.add_tab(tab), ui),
            Exit::Edit(source) => self.edit(|app| app.open_or_ask(&source), ui),
            Exit::EditTab(index) => self.edit(|app| app.activate(index), ui),
        }
    }

    fn edit(&mut self, choose_tab: impl FnOnce(&mut Self), ui: &Ui) {
        choose_tab(self);
        if self.tab().is_playing() {
            self.run(Command::Playtest, ui);
        }
    }

    fn replace_console_tab(&mut self, tab: Box<dyn Tab>) {
        let before = self.console_tab.replace(tab.id());
        self.add_tab(tab);
        let is_spare = |tab: &dyn Tab| {
            Some(tab.id()) == before
                && !tab.can(Command::Undo, &self.context)
                && tab.path().is_none()
        };
        if let Some(index) = self.tabs.iter().position(|tab| is_spare(&**tab)) {
            self.remove_tab(index);
        }
    }

    pub(super) fn play_next_level(&mut self, name: &str, ui: &egui::Context) {
        let beside = self
            .tab()
            .provenance()
            .file()
            .and_then(|path| self.context.level_finder.file_beside(path, name));
        let built_in = catalogue::listing_of(self.tab().cartridge().id)
            .into_iter()
            .flat_map(catalogue::Listing::levels)
            .map(|(source, _)| source);
        let mut sources = beside
            .into_iter()
            .map(Source::File)
            .chain(built_in.filter(|source| library::describe(source).0 == name));
        let source = sources.next().ok_or_else(|| {
            format!("There is no built-in level and no file beside this one called `{name}`.")
        });
        let opened = source.and_then(|source| {
            // A file is played in its own tab, with any edits that are not saved yet.
            let opened = match source {
                Source::File(_) => self.open(&source, &Default::default()),
                Source::Shipped { .. } => {
                    library::open(&source, &Default::default()).map(|mut tab| {
                        tab.provenance_mut().source = None;
                        self.replace_console_tab(tab)
                    })
                }
            };
            opened.map_err(|error| error.to_string())
        });
        if let Err(cause) = opened {
            return self.context.messages.alert("The next level was not opened", cause);
        }
        let start =
            if self.context.workspace.play_only { Command::PlayOnly } else { Command::Playtest };
        self.run(if self.tab().is_playing() { Command::Restart } else { start }, ui);
    }

    pub(super) fn report_damaged_records(&mut self) {
        if let Some(notice) = self.context.records.take_damage_notice() {
            // The new file will give the same ids to other people.
            self.context.settings.player = None;
            self.context.messages.alert("The records were damaged", notice);
        }
    }
}
