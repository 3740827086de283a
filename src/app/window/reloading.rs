//! Following the changes that other programs make to the tabs' files.

use std::path::{Path, PathBuf};

use egui::{Context, Event};

use super::{naming::tab_name, state::App};
use crate::{
    app::{
        dialogs::{Dialog, Question},
        library,
    },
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
                ctx.request_repaint();
                self.handle_changed_file(index, path);
            }
        }
    }

    /// Deals with a report that the file of the tab at `index` has changed or gone.
    fn handle_changed_file(&mut self, index: usize, path: PathBuf) {
        let tab = &mut *self.tabs[index];
        let on_disk = watch::fingerprint_of(&path);
        if on_disk == tab.provenance().fingerprint {
            return;
        }
        match on_disk {
            None => {
                tab.mark_unsaved();
                tab.provenance_mut().fingerprint = None;
                let name = tab_name(tab);
                let warning = format!("{name} is no longer on the disk. Saving writes it again");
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
        let tab = &mut *self.tabs[index];
        let Some(path) = tab.path().map(Path::to_owned) else { return };
        let name = tab_name(tab);
        let messages = &mut self.context.messages;
        match load_into(tab, &path) {
            Ok(()) => messages.inform(format!(
                "{name} changed on the disk and was reloaded. Undo brings back what was here"
            )),
            Err(error) => {
                tab.mark_unsaved();
                let body =
                    format!("{error}\n\nThe level here is as it was, and now counts as unsaved.");
                messages.alert("The file has changed, and cannot be reloaded", body);
            }
        }
    }
}

/// Returns a tab's file with what it is expected to hold, or `None` if the tab has no file.
fn watched_file(tab: &dyn Tab) -> Option<WatchedFile> {
    Some((tab.path()?.to_owned(), tab.provenance().fingerprint))
}

/// Reads a file into a tab, which then counts as saved. A failure leaves the tab as it is.
fn load_into(tab: &mut dyn Tab, path: &Path) -> Result<(), FileError> {
    let level = library::read_again(path)?;
    let leftovers = tab
        .replace_level(&level.text, "Reload the changed file")
        .map_err(|error| FileError::new(path, error))?;
    tab.mark_saved();
    let provenance = tab.provenance_mut();
    provenance.fingerprint = Some(level.fingerprint);
    provenance.leftovers = leftovers;
    Ok(())
}
