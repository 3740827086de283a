//! Opening and closing tabs, and asking for paths.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::{
    App,
    catalogue::{self, entries},
    dialogs::{self, Dialog, Importing, Outcome, PathBox, Purpose, Then},
    file_picker::{self, Request},
    library,
};
use crate::{
    engine::wording::excerpt,
    formats::import::Choices,
    profile::Source,
    storage::{self, FileError},
    ui::{document::Tab, input::commands::Entry},
};

/// The name of its file, or else of its level.
pub(super) fn file_name(tab: &dyn Tab) -> String {
    match tab.provenance().file().and_then(Path::file_name) {
        Some(name) => name.to_string_lossy().into_owned(),
        None if ["", "Untitled"].contains(&tab.level_name().trim()) => match tab.cartridge() {
            game if game.id == catalogue::first().cartridge.id => "Untitled".into(),
            game => format!("Untitled {}", game.title),
        },
        None => excerpt(tab.level_name(), 40),
    }
}

/// One spelling for each file, as far as there is one.
pub(super) fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

impl App {
    pub(super) fn restore_tabs(&mut self) {
        for source in self.context.settings.tabs.clone() {
            match library::open(&source, &Choices::default()) {
                Ok(tab) => self.tabs.push(tab),
                Err(error) => {
                    self.context.messages.warn(format!("A tab was not reopened: {error}"))
                }
            }
        }
        self.active = self.context.settings.active_tab.min(self.tabs.len().saturating_sub(1));
    }

    /// Other games' tabs are restored too, but the program starts in Exorcism's editor.
    pub(super) fn land_in_first_game(&mut self) {
        let is_first_game = |tab: &dyn Tab| tab.cartridge().id == catalogue::first().cartridge.id;
        if self.tabs.get(self.active).is_none_or(|tab| !is_first_game(&**tab)) {
            self.active =
                self.tabs.iter().position(|tab| is_first_game(&**tab)).unwrap_or_else(|| {
                    self.tabs.insert(0, (catalogue::first().welcome)());
                    0
                });
        }
    }

    /// By any of a file's names, hard links included.
    pub(super) fn tab_of(&self, source: &Source) -> Option<usize> {
        self.tabs.iter().position(|tab| match (source, tab.path()) {
            (Source::File(path), Some(open)) => storage::is_same_file(path, open),
            _ => tab.provenance().source.as_ref() == Some(source),
        })
    }

    /// The level that the program opened by itself makes way.
    pub(super) fn add_opened_tab(&mut self, tab: Box<dyn Tab>) {
        let is_filler = |tab: &dyn Tab| {
            tab.is_untouched()
                && tab.provenance().source.is_none()
                && tab.provenance().origin.is_none()
        };
        self.tabs.retain(|tab| !is_filler(&**tab));
        self.add_tab(tab);
    }

    pub(super) fn open(&mut self, source: &Source, choices: &Choices) -> Result<(), FileError> {
        let source = match source {
            Source::File(path) => Source::File(canonical(path)),
            shipped => shipped.clone(),
        };
        if let Some(index) = self.tab_of(&source) {
            self.activate(index);
        } else {
            let tab = library::open(&source, choices)?;
            let is_same_import = |open: &dyn Tab| {
                tab.provenance().origin.is_some()
                    && open.provenance().origin == tab.provenance().origin
                    && open.level_text() == tab.level_text()
                    && open.replay_text() == tab.replay_text()
            };
            tab.provenance()
                .leftovers
                .first()
                .into_iter()
                .for_each(|leftover| self.context.messages.warn(leftover.to_string()));
            match self.tabs.iter().position(|open| is_same_import(&**open)) {
                Some(index) => self.activate(index),
                None => self.add_opened_tab(tab),
            }
        }
        if let Source::File(path) = &source {
            self.context.settings.remember(path);
        }
        Ok(())
    }

    pub(super) fn open_or_ask(&mut self, source: &Source) {
        self.open_with(source, Choices::default());
    }

    /// No cell holds this, so the file's values are listed to choose from.
    pub(super) fn import_again(&mut self) {
        if let Some(origin) = self.tab().provenance().origin.clone() {
            self.open_with(
                &Source::File(origin),
                Choices { walls: vec![Choices::NO_VALUE.into()], ..Choices::default() },
            );
        }
    }

    fn open_with(&mut self, source: &Source, choices: Choices) {
        let Err(error) = self.open(source, &choices) else { return };
        match Importing::new(&error, choices) {
            Some(importing) => self.questions.push_back(Dialog::Importing(Box::new(importing))),
            None => self.context.messages.alert("The file was not opened", error),
        }
    }

    fn request(&self, purpose: Purpose) -> Request {
        let own = self.tab().provenance().file();
        let near = own.into_iter().chain(self.context.settings.recent.iter().map(PathBuf::as_path));
        let folder = near.filter_map(Path::parent).find(|folder| folder.is_dir());
        let on_disk = self.tab().path().and_then(storage::watch::stamp_of);
        let is_contested = on_disk.is_some() && on_disk != self.tab().provenance().stamp;
        let stem = match own.and_then(Path::file_stem) {
            _ if let Purpose::ExportRecords(game) = purpose => format!("{game}-records"),
            Some(stem) if is_contested => format!("{}-mine", stem.to_string_lossy()),
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => {
                file_name(self.tab()).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-")
            }
        };
        Request {
            title: purpose.title(),
            folder: folder.map_or_else(|| canonical(Path::new(".")), Path::to_owned),
            file_name: purpose.extension().map(|extension| format!("{stem}.{extension}")),
            extensions: purpose
                .extension()
                .map_or_else(storage::openable_extensions, |extension| vec![extension]),
        }
    }

    pub(super) fn ask_for_path(&mut self, purpose: Purpose, ctx: &Context) {
        let request = self.request(purpose);
        self.dialog = Some(if self.picker.is_available() {
            Dialog::Waiting(purpose, file_picker::ask(&self.picker, request, ctx))
        } else {
            Dialog::PathBox(PathBox::new(purpose, request))
        });
    }

    /// Goes on once the active tab is saved, or its changes are given up.
    pub(super) fn carry_on(&mut self, then: Then, ctx: &Context) {
        match then {
            Then::Stay => {}
            Then::CloseTab => self.remove_tab(self.active),
            Then::Quit => self.quit_from(self.active + 1, ctx),
        }
    }

    pub(super) fn close_tab(&mut self, index: usize) {
        if self.tabs[index].is_modified() {
            self.ask_to_save(index, Then::CloseTab);
        } else {
            self.remove_tab(index);
        }
    }

    fn ask_to_save(&mut self, index: usize, then: Then) {
        self.activate(index);
        self.dialog = Some(Dialog::Unsaved { name: file_name(self.tab()), then });
    }

    /// Asks about each unsaved tab in turn. None is closed, so Cancel at any point loses nothing.
    pub(super) fn quit_from(&mut self, first: usize, ctx: &Context) {
        match (first..self.tabs.len()).find(|&index| self.tabs[index].is_modified()) {
            Some(index) => self.ask_to_save(index, Then::Quit),
            None => {
                self.may_quit = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Returns the commands that a dialog lists: in the palette those that can run now, and on the shortcut sheet all of the game's.
    fn commands_listed_by(&self, dialog: &Dialog) -> Vec<&'static Entry> {
        let all = entries().iter();
        match dialog {
            Dialog::Palette(_) => all.filter(|entry| self.can(entry.command)).collect(),
            Dialog::Shortcuts(_) => all.filter(|entry| self.offers(entry.command)).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        if let Some(alert) = &self.context.messages.alert {
            if dialogs::show_alert(ctx, alert) {
                self.context.messages.alert = None;
                ctx.request_repaint();
            }
            return;
        }
        let Some(mut dialog) = self.dialog.take().or_else(|| self.questions.pop_front()) else {
            return;
        };
        let listed = self.commands_listed_by(&dialog);
        let Some(outcome) = dialog.show(ctx, &mut self.context, &listed) else {
            self.dialog = Some(dialog);
            return;
        };
        ctx.memory_mut(egui::Memory::stop_text_input);
        ctx.request_repaint();
        match outcome {
            Outcome::Closed if matches!(dialog, Dialog::Recover(_)) => self.put_off_recovery(),
            Outcome::Closed => {}
            Outcome::Run(command) => self.run(command, ctx),
            Outcome::Open(source, choices) => self.open_with(&source, choices),
            Outcome::TypePath(purpose) => {
                self.dialog = Some(Dialog::PathBox(PathBox::new(purpose, self.request(purpose))))
            }
            Outcome::Path { purpose, path, confirmed } => {
                self.use_path(purpose, path, confirmed, ctx)
            }
            Outcome::Save(then) => self.save(then, ctx),
            Outcome::SaveAs(then) => self.ask_for_path(Purpose::SaveLevel(then), ctx),
            Outcome::Overwrite(path, replace, then) => self.save_to(&path, replace, then, ctx),
            Outcome::Discard(then) => self.carry_on(then, ctx),
            Outcome::Reload => self.reload(self.active),
            Outcome::Recover => self.recover(),
            Outcome::DiscardRecovery => self.discard_recovery(),
        }
    }
}
