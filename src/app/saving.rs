//! Saving and exporting, with the questions that keep either side's work from being lost.

use std::path::{Path, PathBuf};

use egui::Context;

use super::{
    App,
    dialogs::{Conflict, Dialog, Exporting, Purpose, Then},
    files::canonical,
};
use crate::{
    engine::Stamp,
    formats::FormatError,
    profile::{Source, records::as_csv},
    storage::{self, FileError, Replace, SaveError},
    ui::document::session::Provenance,
};

const NOT_SAVED: &str = "The file was not saved";

impl App {
    /// `confirmed` says that the user has agreed to replace this very path.
    pub(super) fn use_path(
        &mut self,
        purpose: Purpose,
        chosen: PathBuf,
        confirmed: bool,
        ctx: &Context,
    ) {
        let Some(extension) = purpose.extension() else {
            return self.open_or_ask(&Source::File(chosen));
        };
        let mut path = chosen.clone();
        if !storage::has_extension(&path, extension) {
            path.add_extension(extension);
        }
        let open_in = self.tab_of(&Source::File(canonical(&path)));
        match (purpose, self.tab().replay_text()) {
            (Purpose::SaveLevel(then), _) if open_in == Some(self.active) => self.save(then, ctx),
            _ if open_in.is_some() => {
                let error = FormatError::new("it is open in a tab; close that first");
                self.context.messages.alert(NOT_SAVED, FileError::new(&path, error));
            }
            _ if path.exists() && !(confirmed && path == chosen) => {
                self.dialog = Some(Dialog::Replace(purpose, path))
            }
            (Purpose::SaveLevel(then), _) => self.save_to(&path, Replace::Anything, then, ctx),
            (Purpose::Export(target), _) => {
                self.dialog =
                    Some(Dialog::Exporting(Exporting::new(path, self.tab().export(target))))
            }
            (Purpose::SaveReplay, Some(replay)) => match storage::write_atomically(&path, replay) {
                Ok(()) => self.note_saved(&path),
                Err(error) => self.context.messages.alert(NOT_SAVED, error),
            },
            (Purpose::ExportRecords(game), _) => {
                let table = self
                    .context
                    .records
                    .finished(game, None)
                    .map(|rows| as_csv(game, &rows))
                    .map_err(|error| error.to_string());
                match table.and_then(|table| {
                    storage::write_atomically(&path, table).map_err(|error| error.to_string())
                }) {
                    Ok(()) => self.context.messages.say(format!("Exported {}", path.display())),
                    Err(error) => self.context.messages.alert("The file was not exported", error),
                }
            }
            (Purpose::Open | Purpose::SaveReplay, _) => {}
        }
    }

    pub(super) fn save(&mut self, then: Then, ctx: &Context) {
        let Some(path) = self.tab().path().map(Path::to_owned) else {
            return self.ask_for_path(Purpose::SaveLevel(then), ctx);
        };
        let Provenance { leftovers, stamp, .. } = self.tab().provenance();
        let replace = Replace::Only(*stamp);
        if leftovers.is_empty() {
            self.save_to(&path, replace, then, ctx);
        } else {
            let losses = leftovers.iter().map(ToString::to_string).collect();
            self.dialog = Some(Dialog::Drops { path, replace, then, losses });
        }
    }

    fn note_saved(&mut self, path: &Path) {
        self.context.settings.remember(&canonical(path));
        self.context.messages.say(format!("Saved {}", path.display()));
    }

    pub(super) fn save_to(&mut self, path: &Path, replace: Replace, then: Then, ctx: &Context) {
        let text = self.tab().level_text();
        match storage::save(path, text.as_bytes(), replace) {
            Err(SaveError::Failed(error)) => self.context.messages.alert(NOT_SAVED, error),
            Err(SaveError::Changed(found)) => {
                self.dialog = Some(Dialog::Conflict(Conflict {
                    path: path.to_owned(),
                    found,
                    saving: Some(then),
                }))
            }
            Ok(()) => {
                self.note_saved(path);
                let tab = &mut self.tabs[self.active];
                tab.mark_saved();
                let (source, stamp) =
                    (Some(Source::File(canonical(path))), Some(Stamp::of(text.as_bytes())));
                *tab.provenance_mut() = Provenance { source, stamp, ..Provenance::default() };
                self.carry_on(then, ctx);
            }
        }
    }
}
