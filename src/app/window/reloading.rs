//! Following the changes that other programs make to the tabs' files.
//!
//! A [`Fingerprint`] stands for a file's contents. A tab keeps the one from when it last read or
//! wrote its file, so a different one means that the file has changed.

use std::{
    mem,
    path::{Path, PathBuf},
};

use egui::{Context, Event};

use super::{naming::tab_name, state::App};
use crate::{
    app::{
        dialogs::{Dialog, Question},
        library,
        loader::Load,
    },
    engine::{Fingerprint, Job},
    language::Message,
    profile::LevelSource,
    storage::{
        FileError,
        watch::{self, WatchedFile},
    },
    ui::document::Tab,
};

impl App {
    /// Reloads each tab whose file has changed, or asks about it. It waits for any dialog to close
    /// and the pointer's buttons to come up.
    pub(super) fn handle_changed_files(&mut self, ctx: &Context) {
        self.watcher.watch(self.tabs.iter().filter_map(|tab| watched_file(&**tab)).collect());
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.watcher.poll_now();
        }
        while !self.has_dialog()
            && !ctx.input(|input| input.pointer.any_down())
            && let Some(path) = self.watcher.take_change()
        {
            if let Some(index) = self.tab_of(&LevelSource::File(path.clone())) {
                self.check_file(index, path);
            }
        }
    }

    /// Reads the fingerprint of a tab's file in the background, and then deals with any change. The
    /// watcher's report is not relied on, since it may be out of date.
    fn check_file(&mut self, index: usize, path: PathBuf) {
        let tab = &*self.tabs[index];
        let label = message!("window-checking", name = tab_name(tab));
        let expected = watched_file(tab);
        let file = path.clone();
        let finish = move |app: &mut Self, on_disk, _: &Context| {
            // A tab that has been saved or closed in the meantime is passed over.
            if let Some(on_disk) = on_disk
                && let Some(index) = app.find_tab(|tab| watched_file(tab) == expected)
            {
                app.handle_changed_file(index, path, on_disk);
            }
        };
        self.loader.push(Load::new(label, move |_| watch::fingerprint_of(&file), finish));
    }

    /// Reloads the tab at `index`, asks about a conflict, or warns that its file has gone.
    /// `on_disk` is the file's fingerprint now, or `None` if there is no file.
    fn handle_changed_file(&mut self, index: usize, path: PathBuf, on_disk: Option<Fingerprint>) {
        let tab = &mut *self.tabs[index];
        if on_disk == tab.provenance().fingerprint {
            return;
        }
        match on_disk {
            None => {
                tab.mark_unsaved();
                tab.provenance_mut().fingerprint = None;
                let name = tab_name(tab);
                let warning = message!("window-file-gone", name);
                self.context.messages.warn(warning);
            }
            Some(found) if tab.has_unsaved_work() => {
                self.activate(index);
                let question = Question::Conflict { path, found, interrupted_save: None };
                self.dialog = Some(Dialog::Question(question));
            }
            Some(_) => self.reload(index),
        }
    }

    /// Replaces a tab's level with its file's, as one undo step, and tells the user how that went.
    pub(super) fn reload(&mut self, index: usize) {
        let tab = &*self.tabs[index];
        let Some(path) = tab.path().map(Path::to_owned) else { return };
        let label = message!("window-reloading", name = tab_name(tab));
        let game = tab.info().id;
        let expected = watched_file(tab);
        let work = move |job: &Job| library::open_again(&path, game, job);
        self.loader.push_next(Load::new(label, work, move |app: &mut Self, opened, _| {
            if let Some(index) = app.find_tab(|tab| watched_file(tab) == expected) {
                app.finish_reloading(index, opened);
            }
        }));
    }

    /// Gives the tab at `index` the level that its file was `opened` as. If that failed, or is
    /// `None` as it was cancelled, the tab keeps its level and counts as unsaved.
    fn finish_reloading(&mut self, index: usize, opened: Option<Result<Box<dyn Tab>, FileError>>) {
        let tab = &mut *self.tabs[index];
        let name = tab_name(tab);
        let messages = &mut self.context.messages;
        match opened {
            Some(Ok(mut fresh)) => {
                adopt_file(tab, &mut *fresh);
                messages.inform(message!("window-reloaded", name));
            }
            Some(Err(error)) => {
                tab.mark_unsaved();
                let body = message!("window-reload-failed", error = Message::of(error));
                messages.alert(phrase!("window-reload-failed-title"), body);
            }
            None => {
                tab.mark_unsaved();
                messages.warn(message!("window-reload-cancelled", name));
            }
        }
    }
}

/// Returns a tab's file with what it is expected to hold, or `None` if the tab has no file.
fn watched_file(tab: &dyn Tab) -> Option<WatchedFile> {
    Some((tab.path()?.to_owned(), tab.provenance().fingerprint))
}

/// Gives a tab the level of a fresh one of the same file and game. It then counts as saved.
fn adopt_file(tab: &mut dyn Tab, fresh: &mut dyn Tab) {
    tab.replace_level(fresh, message!("window-undo-reload"));
    tab.mark_saved();
    let provenance = tab.provenance_mut();
    provenance.fingerprint = fresh.provenance().fingerprint;
    provenance.leftovers = mem::take(&mut fresh.provenance_mut().leftovers);
}
